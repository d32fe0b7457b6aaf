package dev.amble.frontier.markdown;

import java.util.HashMap;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** The texts that many pages of one site repeat: its menus, notices and footers, whatever their markup. */
final class SiteTemplate {
    /** More pages would say little more. */
    static final int PAGES_SAMPLED = 40;

    private static final int LEAST_PAGES = 3;
    private static final int TEXTS_OF_A_PAGE = 2000;

    private final Map<Integer, Integer> pagesByText = new HashMap<>();
    private int pages;

    boolean wantsMore() {
        return pages < PAGES_SAMPLED;
    }

    boolean isKnown() {
        return pages >= LEAST_PAGES;
    }

    void add(Element page) {
        pages++;
        page.nodeStream(TextNode.class)
                .filter(text -> !text.isBlank())
                .map(SiteTemplate::keyOf)
                .distinct()
                .limit(TEXTS_OF_A_PAGE)
                .forEach(text -> pagesByText.merge(text, 1, Integer::sum));
    }

    /** A post's opening also stands in a few lists, so half the pages must have a text. */
    boolean holds(TextNode text) {
        return isKnown() && pagesByText.getOrDefault(keyOf(text), 0) >= Math.max(LEAST_PAGES, (pages + 1) / 2);
    }

    private static int keyOf(TextNode text) {
        return text.text().strip().hashCode();
    }
}
