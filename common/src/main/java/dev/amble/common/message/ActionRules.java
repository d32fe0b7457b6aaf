package dev.amble.common.message;

import dev.amble.common.Internal;
import java.util.List;

/**
 * How a run treats links that seem to act.
 *
 * @param signedIn whether it has a user's session, so that links in doubt are left out too
 * @param allowed regular expressions for the URLs that are followed all the same
 */
@Internal
public record ActionRules(boolean signedIn, List<String> allowed) {
    public static final ActionRules DEFAULT = new ActionRules(false, List.of());
}
