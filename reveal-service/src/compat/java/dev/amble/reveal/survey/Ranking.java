package dev.amble.reveal.survey;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Box;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.rules.PlatformRules;
import java.util.List;

/**
 * @deprecated Renamed to {@link VersionRanking}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Ranking {
    private final VersionRanking delegate;

    public Ranking(PlatformRules rules) {
        delegate = new VersionRanking(rules);
    }

    public List<Source> betterThan(WebUrl shown, Box file, Box layout, List<Version> versions) {
        return delegate.betterThan(shown, file, layout, versions);
    }

    public List<Source> inOrder(List<Version> versions, WebUrl shown) {
        return delegate.inOrder(versions, shown);
    }
}
