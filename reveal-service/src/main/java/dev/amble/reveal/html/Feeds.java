package dev.amble.reveal.html;

import dev.amble.common.Internal;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.limit.Budget;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The parts of an RSS or Atom feed. */
@Internal
public final class Feeds {
    private Feeds() {}

    public static List<Element> entries(Element feed) {
        return feed.select("item:not(item item), entry:not(entry entry)");
    }

    public static List<Element> enclosures(Element entry) {
        return entry.select("enclosure, link[rel=enclosure], media|content");
    }

    public static Optional<WebUrl> post(Element entry, WebUrl feed) {
        return address(entry.selectFirst("> link[rel=alternate], > link:not([rel])"), feed);
    }

    public static Optional<WebUrl> next(Element feed, WebUrl url) {
        return address(feed.selectFirst("feed > link[rel=next], channel > atom|link[rel=next]"), url);
    }

    public static Optional<WebUrl> address(@Nullable Element element, WebUrl feed) {
        return Stream.ofNullable(element)
                .flatMap(link -> Stream.of(link.attr("url"), link.attr("href"), link.ownText()))
                .filter(address -> !address.isBlank())
                .findFirst()
                .flatMap(feed::resolve)
                .map(Budget::hold);
    }

    public static String title(Element holder) {
        Element title = holder.selectFirst("title");
        return title == null ? "" : Html.caption(title.text());
    }
}
