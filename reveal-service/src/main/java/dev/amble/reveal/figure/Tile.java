package dev.amble.reveal.figure;

import dev.amble.reveal.html.Words;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * A picture together with the surrounding markup that belongs only to it, such as a cell of a gallery grid.
 *
 * @param wrappers its element, then each ancestor that holds no other picture and no more text than a caption
 */
public record Tile(Figure figure, List<Element> wrappers) {
    private static final int MOST_WRAPPERS = 6;
    private static final int LONGEST_CAPTION = 400;
    private static final int LARGEST_OVERLAY = 64;
    private static final Set<String> SHARED = Words.setOf("body main tbody table");

    public static List<Tile> around(List<Figure> figures) {
        List<Figure> shown = figures.stream()
                .filter(figure -> figure.kind() != Figure.Kind.LINK)
                .toList();
        var all = new Occupants(shown);
        var major = new Occupants(shown.stream().filter(Tile::isMajor).toList());
        return figures.stream()
                .map(figure -> around(figure, isMajor(figure) ? major : all))
                .toList();
    }

    public Element outermost() {
        return wrappers.get(wrappers.size() - 1);
    }

    /** The link around the picture, which may hold other pictures too. */
    public Optional<Element> link() {
        return Stream.iterate(figure.element(), Objects::nonNull, Element::parent)
                .filter(element -> element.nameIs("a") && element.hasAttr("href"))
                .findFirst();
    }

    /** The links that lie over the picture or in its caption. */
    public List<Element> linksBeside() {
        Element around = link().orElse(null);
        return outermost().getElementsByTag("a").stream()
                .filter(link -> !link.equals(around))
                .toList();
    }

    /** The path of tag names to the root, which is equal for all tiles of one grid. */
    public String shape() {
        Budget.check();
        return figure.element().normalName()
                + figure.element().parents().stream()
                        .map(Element::normalName)
                        .collect(Collectors.joining("<", "<", ""));
    }

    /** False for a magnifier icon or a noscript copy, which do not count as a second picture in a tile. */
    private static boolean isMajor(Figure figure) {
        return !figure.size().within(LARGEST_OVERLAY)
                && figure.element().parents().stream().noneMatch(parent -> parent.nameIs("noscript"));
    }

    private static Tile around(Figure figure, Occupants occupants) {
        Budget.check();
        if (figure.kind() == Figure.Kind.LINK) return new Tile(figure, List.of(figure.element()));
        List<Element> wrappers = new ArrayList<>(List.of(figure.element()));
        for (Element up = figure.element().parent(); up != null && wrappers.size() < MOST_WRAPPERS; up = up.parent()) {
            if (SHARED.contains(up.normalName()) || occupants.several(up)) break;
            if (!up.nameIs("a") && up.text().length() > LONGEST_CAPTION) break;
            wrappers.add(up);
        }
        return new Tile(figure, List.copyOf(wrappers));
    }

    /** Which elements hold more than one figure. */
    private static final class Occupants {
        private final Set<Element> occupied = new HashSet<>();
        private final Set<Element> shared = new HashSet<>();

        Occupants(List<Figure> figures) {
            for (Figure figure : figures) {
                for (Element up = figure.element(); up != null && !shared.contains(up); up = up.parent()) {
                    if (!occupied.add(up)) shared.add(up);
                }
            }
        }

        boolean several(Element element) {
            return shared.contains(element);
        }
    }
}
