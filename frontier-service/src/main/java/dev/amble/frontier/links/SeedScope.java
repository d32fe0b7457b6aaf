package dev.amble.frontier.links;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.common.message.Document;
import dev.amble.common.message.LeftOut;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.UnfollowedLinks;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which pages a search from one seed may read.
 *
 * @param home the host that the seed's redirects led to
 * @param part of the site that the seed stands for
 */
@Internal
public record SeedScope(Plan plan, WebUrl seed, @Nullable Host home, SitePart part) {
    private static final int DEFAULT_DEPTH = 2;
    private static final int DEEPEST_IN_PART = 8;

    public boolean holds(WebUrl page) {
        Host host = page.host();
        return (host.equals(home) || host.equals(seed.host()) || plan.bounds().allows(host))
                && !plan.bounds().excludes(page);
    }

    public boolean mayGoBelow(int depth) {
        return depth < requireNonNullElse(plan.job().scope().depth(), DEFAULT_DEPTH);
    }

    /** Albums and folders nest deeper than the default depth, which therefore does not hold inside the seed's part. */
    public boolean mayGoTo(WebUrl link, int fromDepth) {
        return mayGoBelow(fromDepth)
                || (plan.job().scope().depth() == null && fromDepth < DEEPEST_IN_PART && part.holds(link));
    }

    /** Why a content link of a page at this depth is not followed, if it is not. */
    public Optional<LeftOut> whyNot(WebUrl link, Document page, int depth) {
        if (plan.bounds().excludes(link)) return Optional.of(UnfollowedLinks.excluded(link));
        if (!holds(link)) return Optional.of(UnfollowedLinks.otherHost(link));
        if (plan.tagsOf(page).nofollow()) return Optional.of(UnfollowedLinks.nofollow(link));
        return mayGoTo(link, depth) ? Optional.empty() : Optional.of(UnfollowedLinks.tooDeep(link, depth));
    }
}
