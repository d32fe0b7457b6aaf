package dev.amble.reveal.html;

import java.util.Set;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Tells a top-down traversal which elements to skip as {@link Margins}. Elements without a class, id or role are cheap
 * to test.
 */
public final class MainText {
    private static final Set<String> TAGS = Words.setOf("nav aside header footer");

    private final Html page;
    private @Nullable Margins margins;

    public MainText(Html page) {
        this.page = page;
    }

    public boolean leavesOut(Element element) {
        boolean named = element.attributesSize() > 0
                && (element.hasAttr("class") || element.hasAttr("id") || element.hasAttr("role"));
        if (!named && !TAGS.contains(element.normalName())) return false;
        if (margins == null) margins = new Margins(page);
        return margins.hold(element);
    }
}
