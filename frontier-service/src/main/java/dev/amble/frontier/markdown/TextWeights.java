package dev.amble.frontier.markdown;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;

/** How much text each element of a page holds, and of what kind. */
final class TextWeights {
    /** What a line costs in characters, so that a run of labels and buttons counts against the element that holds it. */
    private static final int LINE_COST = 6;

    private static final double LINK_COST = 0.3;
    private static final double TEMPLATE_COST = 0.5;

    private final IdentityHashMap<Element, Weight> weights = new IdentityHashMap<>();
    private final SiteTemplate template;

    /**
     * In characters.
     *
     * @param linked the part that is in links
     * @param repeated the part that is the site's template
     * @param gain how much taking the element would add to the main text, less what it would add that is none
     */
    record Weight(int all, int linked, int repeated, int links, double gain) {
        int plain() {
            return all - linked;
        }

        boolean mostlyLinks() {
            return linked > 0.7 * all;
        }
    }

    TextWeights(Element root, SiteTemplate template) {
        this.template = template;
        weigh(root, false);
    }

    Weight of(Element element) {
        return requireNonNull(weights.get(element));
    }

    /** The text of one block that is not in a block inside it. */
    private static final class Line {
        int plain;
        int linked;
        int repeated;

        double gain() {
            if (plain + linked == 0) return 0;
            int own = Math.max(0, plain - repeated);
            boolean prose = own > linked;
            return (prose ? own + linked : own - LINK_COST * linked) - LINE_COST - TEMPLATE_COST * repeated;
        }
    }

    private Line weigh(Element element, boolean inLink) {
        boolean link = inLink
                || (element.nameIs("a")
                        && element.hasAttr("href")
                        && !element.attr("href").startsWith("#"));
        var line = new Line();
        int all = 0;
        int linked = 0;
        int repeated = 0;
        int links = link && !inLink ? 1 : 0;
        double gain = 0;
        for (Node node = element.firstChild(); node != null; node = node.nextSibling()) {
            if (node instanceof TextNode text && !text.isBlank()) {
                int length = text.text().strip().length();
                int inTemplate = template.holds(text) ? length : 0;
                all += length;
                linked += link ? length : 0;
                repeated += inTemplate;
                line.linked += link ? length : 0;
                line.plain += link ? 0 : length;
                line.repeated += inTemplate;
            } else if (node instanceof Element child) {
                Line inline = weigh(child, link);
                Weight inside = of(child);
                all += inside.all();
                linked += inside.linked();
                repeated += inside.repeated();
                links += inside.links();
                gain += inside.gain();
                line.plain += inline.plain;
                line.linked += inline.linked;
                line.repeated += inline.repeated;
            }
        }
        boolean block = MarkdownTree.isBlock(element);
        weights.put(element, new Weight(all, linked, repeated, links, gain + (block ? line.gain() : 0)));
        return block ? new Line() : line;
    }
}
