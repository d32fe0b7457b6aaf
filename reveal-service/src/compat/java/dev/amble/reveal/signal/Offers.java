package dev.amble.reveal.signal;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Version;
import java.util.Optional;
import org.jsoup.nodes.Element;

/**
 * @deprecated Renamed to {@link FullSizeLinks}.
 */
@Deprecated
@SuppressWarnings("InlineMeSuggester")
public final class Offers {
    private Offers() {}

    public static Optional<Grade> grade(Element link) {
        return FullSizeLinks.grade(link);
    }

    public static Version version(Element link, WebUrl url, Grade offered) {
        return FullSizeLinks.version(link, url, offered);
    }
}
