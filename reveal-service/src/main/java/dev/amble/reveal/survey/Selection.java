package dev.amble.reveal.survey;

import dev.amble.reveal.html.Css;
import dev.amble.reveal.html.Html;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The part of a page that the user asked for with {@code --select}, or all of it. */
public final class Selection {
    public static final Selection WHOLE = new Selection(true);

    private final boolean whole;
    private final Set<Element> roots = new HashSet<>();

    private Selection(boolean whole) {
        this.whole = whole;
    }

    public static Selection of(Html page, @Nullable String selector) {
        if (selector == null || selector.isBlank()) return WHOLE;
        var selection = new Selection(false);
        selection.roots.addAll(Css.select(page.document(), selector));
        return selection;
    }

    public boolean whole() {
        return whole;
    }

    public boolean holds(Element element) {
        return whole
                || Stream.iterate(element, Objects::nonNull, Element::parent).anyMatch(roots::contains);
    }

    /** Whether the selector matches the element itself, which overrides the decoration rules. */
    boolean names(Element element) {
        return roots.contains(element);
    }
}
