package dev.amble.reveal.figure;

import dev.amble.common.media.FileFormats;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Extensions;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.limit.BodyLimits;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/**
 * One occurrence of a picture on a page: an image element, a background, or a link to an image file.
 *
 * @param file the size of the file {@code shown}, as far as its URL or a srcset declares it
 * @param layout the displayed size, which says little about the file
 */
public record Figure(Element element, Kind kind, WebUrl shown, Box file, Box layout) {
    private static final int LARGEST_THUMBNAIL = 320;

    public enum Kind {
        IMAGE,
        BACKGROUND,
        /** A link to an image file that is not displayed. */
        LINK
    }

    static Figure of(Element element, Kind kind, WebUrl shown) {
        return new Figure(
                element, kind, shown, Box.inAddress(shown), Box.inStyle(element).or(Box.inAttributes(element)));
    }

    /** Every figure of a page, in page order. */
    public static List<Figure> allOn(Html page) {
        var backgrounds = new BackgroundImages(page);
        List<Figure> figures = new ArrayList<>();
        page.document().body().stream().forEach(element -> {
            Budget.check();
            ImageElements.at(element, page)
                    .or(() -> backgrounds.at(element))
                    .or(() -> linked(element, page))
                    .ifPresent(figures::add);
            // A thumbnail and the link around it are two figures.
            BodyLimits.PICTURES.check(figures.size() / 2);
        });
        Budget.hold(1000L * figures.size());
        return figures;
    }

    public static Optional<Figure> linked(Element element, Html page) {
        if (!element.nameIs("a") && !element.nameIs("area")) return Optional.empty();
        return page.target(element)
                .filter(url -> Extensions.picture(url) && !Extensions.pageAboutFile(url))
                .map(url -> new Figure(element, Kind.LINK, url, Box.inAddress(url), Box.UNKNOWN));
    }

    public Box size() {
        return layout.or(file);
    }

    /** The file's declared longer side, or 0. Sizes in a style do not count. */
    public int declaredPx() {
        return file.or(kind == Kind.IMAGE && layout.known() ? Box.inAttributes(element) : Box.UNKNOWN)
                .longer();
    }

    /** By its declared size or, where it has none, by its name. */
    public boolean thumbnail() {
        return size().known()
                ? size().within(LARGEST_THUMBNAIL)
                : Grade.of(shown.path()).equals(Optional.of(Grade.SMALL));
    }

    /**
     * Whether it has a format for photographs. Decoration seldom has, so weak signs of decoration are ignored for these.
     */
    public boolean photographic() {
        return FileFormats.PHOTOGRAPHS.matches(shown);
    }
}
