package dev.amble.reveal.page;

import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Refresh;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Reads a page for a {@code pages} job: its title, and the pages that it leads to. */
public final class PageReader {
    private static final Pattern NO_FOLLOW = Pattern.compile("(?i)(^|[\\s,])(nofollow|none)($|[\\s,])");
    private static final Pattern FOR_US = Pattern.compile("(?i)robots|amble");
    private static final Pattern SEQUENCE = Pattern.compile("(?i)next|prev");

    private PageReader() {}

    public static Finding.Page read(Html page) {
        boolean follow = page.document().getElementsByTag("meta").stream().noneMatch(PageReader::forbidsLinks);
        List<WebUrl> links = page.document().stream()
                .map(element -> follow && isLink(element) ? page.target(element) : partOrMove(page, element))
                .flatMap(Optional::stream)
                .distinct()
                .filter(Extensions::mayBePage)
                .toList();
        return new Finding.Page(page.title(), links, page.scripted());
    }

    private static boolean forbidsLinks(Element meta) {
        return FOR_US.matcher(meta.attr("name")).matches()
                && NO_FOLLOW.matcher(meta.attr("content")).find();
    }

    private static boolean isLink(Element element) {
        return switch (element.normalName()) {
            case "a", "area" -> true;
            case "link" -> SEQUENCE.matcher(element.attr("rel")).matches();
            default -> false;
        };
    }

    /** A frame is part of the page and a refresh is its new address, so nofollow covers neither. */
    private static Optional<WebUrl> partOrMove(Html page, Element element) {
        return switch (element.normalName()) {
            case "frame", "iframe" -> page.resolve(element.attr("src")).filter(frame -> !frame.equals(page.url()));
            case "meta" -> Refresh.of(page, element);
            default -> Optional.empty();
        };
    }
}
