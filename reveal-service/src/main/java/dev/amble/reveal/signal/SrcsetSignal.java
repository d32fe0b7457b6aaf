package dev.amble.reveal.signal;

import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Grade;
import dev.amble.reveal.figure.Srcset;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.figure.Version;
import dev.amble.reveal.html.Html;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * {@code srcset} and its lazy-loading variants, on the image, on its {@code picture} sources, and on a lightbox link.
 */
final class SrcsetSignal implements Signal {
    private static final Pattern MIN_WIDTH = Pattern.compile("min-width\\s*:\\s*(\\d{1,4})");

    /** What a density is multiplied by, to rank an entry, where the page gives no width. */
    private static final int USUAL_WIDTH = 600;

    @Override
    public Stream<Version> versions(Tile tile, Html page) {
        Stream<Element> sources = tile.wrappers().stream()
                .filter(wrapper -> wrapper.nameIs("picture"))
                .flatMap(picture -> picture.getElementsByTag("source").stream());
        return Stream.concat(tile.wrappers().stream(), sources).flatMap(element -> versionsIn(element, tile, page));
    }

    private static Stream<Version> versionsIn(Element element, Tile tile, Html page) {
        return entries(element)
                .filter(entry -> mayBeLarger(entry, element))
                .map(entry -> page.resolve(entry.url()).map(url -> version(url, entry, element, tile.figure())))
                .flatMap(Optional::stream);
    }

    private static Stream<Srcset.Entry> entries(Element element) {
        return element.attributes().asList().stream()
                .filter(attribute -> attribute.getKey().endsWith("srcset")
                        || attribute.getKey().endsWith("bgset"))
                .flatMap(attribute -> Srcset.parse(attribute.getValue()).stream());
    }

    /** A source at the plain density is only another format or a crop for phones, unless it is for wide screens. */
    private static boolean mayBeLarger(Srcset.Entry entry, Element element) {
        return entry.width() > 0 || entry.density() > 1 || !element.nameIs("source") || minWidth(element) > 0;
    }

    private static Version version(WebUrl url, Srcset.Entry entry, Element element, Figure figure) {
        int base = Math.max(minWidth(element), Math.max(figure.layout().width(), USUAL_WIDTH));
        return Version.of(url, Source.Evidence.SRCSET, Grade.PLAIN, entry.width())
                .rankedAs((int) (base * entry.density()));
    }

    private static int minWidth(Element source) {
        Matcher width = MIN_WIDTH.matcher(source.attr("media"));
        return width.find() ? Integer.parseInt(width.group(1)) : 0;
    }
}
