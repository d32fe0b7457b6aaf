package dev.amble.reveal.html;

import dev.amble.common.url.RefreshValue;
import dev.amble.common.url.WebUrl;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** The page that a {@code meta} refresh moves on to (HTML, "shared declarative refresh steps"). */
public final class Refresh {
    private Refresh() {}

    /** With any delay. A refresh inside {@code noscript} is ignored: it leads to a "please enable JavaScript" page. */
    public static Optional<WebUrl> of(Html page, Element meta) {
        return within(page, meta, Integer.MAX_VALUE);
    }

    /** Where the page moves on to within so many seconds. */
    public static Optional<WebUrl> within(Html page, int seconds) {
        return page.metas()
                .flatMap(meta -> within(page, meta, seconds).stream())
                .findFirst();
    }

    public static boolean reloadsWithin(Html page, int seconds) {
        return page.metas()
                .flatMap(meta -> value(meta, seconds).stream())
                .anyMatch(refresh ->
                        refresh.link() == null || page.resolve(refresh.link()).equals(Optional.of(page.url())));
    }

    private static Optional<WebUrl> within(Html page, Element meta, int seconds) {
        return value(meta, seconds)
                .map(RefreshValue::link)
                .flatMap(page::resolve)
                .filter(target -> !target.equals(page.url()));
    }

    private static Optional<RefreshValue> value(Element meta, int seconds) {
        if (!meta.attr("http-equiv").strip().equalsIgnoreCase("refresh")) return Optional.empty();
        if (meta.closest("noscript") != null) return Optional.empty();
        return RefreshValue.parse(meta.attr("content"))
                .filter(refresh -> refresh.timed() && refresh.seconds() <= seconds);
    }
}
