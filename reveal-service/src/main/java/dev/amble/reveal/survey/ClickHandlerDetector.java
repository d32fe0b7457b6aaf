package dev.amble.reveal.survey;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import dev.amble.reveal.figure.Figure;
import dev.amble.reveal.figure.Tile;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.signal.Lightboxes;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;

/** Predicts whether a script handles clicks on a picture. Clicks are slow, so it requires positive evidence. */
@Internal
public final class ClickHandlerDetector {
    private static final Pattern POINTER = Pattern.compile("cursor\\s*[:-]\\s*(pointer|zoom-in)|clickable");
    private static final Pattern HANDLER = Pattern.compile(
            "(on|ng-|@|v-on:|x-on:)click.*|jsaction|hx-get|data-(bs-)?toggle|data-action|aria-haspopup");
    private static final Pattern LOADING_DATA =
            Pattern.compile(".*(src|lazy|load|size|width|height|nimg|-v-|test|status|processed|recalc).*");
    private static final int SMALLEST_GRID = 4;
    private static final int LONGEST_TILE_TEXT = 80;

    private final boolean scripted;
    private final boolean library;
    private final Map<String, Long> shapes;

    public ClickHandlerDetector(Html page, List<Sighting> pictures) {
        scripted = page.scripted();
        library = scripted && Lightboxes.loadedBy(page);
        shapes = pictures.stream()
                .collect(Collectors.groupingBy(picture -> picture.tile().shape(), Collectors.counting()));
    }

    public boolean isClickable(Sighting picture) {
        Tile tile = picture.tile();
        if (picture.figure().kind() == Figure.Kind.LINK) return false;
        if (!scripted) return tile.wrappers().stream().anyMatch(wrapper -> wrapper.hasAttr("onclick"));
        if (looksClickable(tile)) return true;
        boolean plainLink = tile.link().isPresent();
        return !plainLink && (library || carriesData(tile) || inGrid(tile));
    }

    /** Whether the picture's own markup suggests a click handler. */
    static boolean looksClickable(Tile tile) {
        return tile.wrappers().stream().anyMatch(ClickHandlerDetector::hasClickSign);
    }

    private static boolean hasClickSign(Element element) {
        String href = element.attr("href").strip();
        return element.nameIs("button")
                || (element.nameIs("a") && (href.isEmpty() || href.startsWith("#") || href.startsWith("javascript:")))
                || element.attr("role").equals("button")
                || element.attr("tabindex").equals("0")
                || POINTER.matcher(element.attr("style") + " " + element.className())
                        .find()
                || Lightboxes.mark(element)
                || element.attributes().asList().stream()
                        .anyMatch(
                                attribute -> HANDLER.matcher(attribute.getKey()).matches());
    }

    private static boolean carriesData(Tile tile) {
        return tile.wrappers().stream()
                .limit(3)
                .flatMap(wrapper -> wrapper.dataset().keySet().stream())
                .anyMatch(name -> !LOADING_DATA.matcher("-" + name).matches());
    }

    /** Pictures between paragraphs are illustrations, not a grid. */
    private boolean inGrid(Tile tile) {
        Element next = requireNonNullElse(tile.outermost().nextElementSibling(), tile.outermost());
        return shapes.getOrDefault(tile.shape(), 0L) >= SMALLEST_GRID
                && !tile.outermost().nameIs("p")
                && next.normalName().equals(tile.outermost().normalName())
                && tile.outermost().text().length() <= LONGEST_TILE_TEXT;
    }
}
