package dev.amble.frontier.markdown;

import static java.util.Objects.requireNonNull;

import java.util.Set;
import java.util.function.Predicate;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** Cuts a page down to its main text. */
final class MainContent {
    private static final Set<String> CONTAINERS =
            Set.of("div", "section", "aside", "ul", "ol", "header", "footer", "form", "center", "table", "dl");

    /** A part with more of the page's text than this is no boilerplate, whatever its markup says. */
    private static final double LARGEST_BOILERPLATE = 0.45;

    private static final double BONUS_OF_MAIN = 1.2;
    private static final double NEARLY_EQUAL = 0.8;

    private MainContent() {}

    /** Changes the page, and returns the element that is left. */
    static Element of(Document page, SiteTemplate template) {
        Element body = page.body();
        showFallback(body);
        remove(body, Boilerplate::holdsNoText);
        removeBoilerplate(body, new TextWeights(body, template));

        var weights = new TextWeights(body, template);
        Element main = richest(body, weights);
        Element title = titleBefore(main);
        remove(main, part -> isTemplate(part, weights.of(part)) || isLinkList(part, main, weights, template));
        if (title != null) main.prependChild(title);
        return main;
    }

    /** A page that a script builds may carry its whole text in {@code noscript}. */
    private static void showFallback(Element body) {
        for (Element fallback : body.getElementsByTag("noscript")) {
            if (fallback.hasText() && 2 * fallback.text().length() > body.text().length()) fallback.tagName("div");
        }
    }

    private static void removeBoilerplate(Element body, TextWeights weights) {
        double most = LARGEST_BOILERPLATE * weights.of(body).plain();
        remove(
                body,
                part -> Boilerplate.seemsToBe(part)
                        && weights.of(part).plain() <= most
                        && part.selectFirst("main, [role=main]") == null);
    }

    /** The element that has the most prose and the least else. Of nearly equal ones, the innermost. */
    private static Element richest(Element body, TextWeights weights) {
        Element best = body;
        double most = weights.of(body).gain();
        for (Element element : body) {
            double gain = weights.of(element).gain() * (isMarkedMain(element) ? BONUS_OF_MAIN : 1);
            if (gain > 0
                    && gain >= NEARLY_EQUAL * most
                    && element.childrenSize() > 1
                    && MarkdownTree.isContainer(element)) {
                best = element;
                most = Math.max(most, gain);
            }
        }
        return best;
    }

    private static boolean isMarkedMain(Element element) {
        return element.nameIs("main")
                || element.nameIs("article")
                || element.attr("role").equals("main");
    }

    /** A page's heading often stands apart from its text. */
    private static @Nullable Element titleBefore(Element main) {
        if (main.selectFirst("h1") != null) return null;
        Element title = null;
        for (Element element : requireNonNull(main.ownerDocument())) {
            if (element.equals(main)) break;
            if (element.nameIs("h1") && element.hasText()) title = element;
        }
        return title != null && main.parents().contains(title) ? null : title;
    }

    /** A heading or a paragraph that many pages share is still a part of each text. A box of such things is not. */
    private static boolean isTemplate(Element part, TextWeights.Weight weight) {
        return CONTAINERS.contains(part.normalName())
                && !part.nameIs("table")
                && weight.all() > 0
                && weight.repeated() >= 0.9 * weight.all()
                && part.selectFirst("pre, figure, h1") == null;
    }

    /** Where the site's template is known, a list of links that is not in it is the page's own. */
    private static boolean isLinkList(Element part, Element main, TextWeights weights, SiteTemplate template) {
        TextWeights.Weight weight = weights.of(part);
        return CONTAINERS.contains(part.normalName())
                && weight.mostlyLinks()
                && weight.links() >= 2
                && 2 * weight.all() < weights.of(main).all()
                && part.selectFirst("h1, pre") == null
                && (!template.isKnown() || 2 * weight.repeated() > weight.all());
    }

    private static void remove(Element root, Predicate<Element> unwanted) {
        root.filter((Node node, int depth) -> depth > 0 && node instanceof Element element && unwanted.test(element)
                ? NodeFilter.FilterResult.REMOVE
                : NodeFilter.FilterResult.CONTINUE);
    }
}
