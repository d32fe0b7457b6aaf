package dev.amble.reveal.draft.column;

import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** Proposes selectors for an element, the most lasting first: meaning, then stable names, and position last. */
@Internal
public final class Selectors {
    private static final int MOST_ANCHORS = 4;
    private static final Set<String> TELLING_TAGS =
            Words.setOf("h1 h2 h3 h4 h5 h6 time address article main pre ins tbody");
    private static final Pattern WORD = Pattern.compile("[A-Za-z][\\w-]*");

    private Selectors() {}

    /** Each finds the element within {@code root}, though perhaps not first. */
    public static List<String> of(Element element, Element root) {
        if (element.equals(root)) return List.of(".");
        String tag = tag(element);
        List<String> own = own(element);
        Set<String> selectors = new LinkedHashSet<>(own);
        own.stream().filter(name -> name.startsWith(".")).forEach(name -> selectors.add(tag + name));
        List<String> anchors = anchors(element, root);
        for (String anchor : anchors) {
            own.stream().limit(2).forEach(name -> selectors.add(anchor + " " + name));
            selectors.add(anchor + " " + tag);
            selectors.add(anchor + " > " + tag);
        }
        if (root.parent() != null) selectors.add(tag);
        // A category's link may stand before the title's in some rows.
        if (element.nameIs("a") && !element.hasAttr("class")) {
            selectors.addAll(selectors.stream()
                    .limit(4)
                    .map(selector -> selector + ":not([class])")
                    .toList());
        }
        // A price that is on sale stands after the old one.
        if (element.childrenSize() <= 2 && Typing.PRICE.matcher(element.text()).matches()) {
            selectors.addAll(
                    selectors.stream().map(selector -> selector + ":not(del *)").toList());
        }
        Element parent = requireNonNull(element.parent());
        if (!parent.equals(root)) selectors.add(tag(parent) + " > " + tag);
        Element before = element.previousElementSibling();
        if (before != null) own(before).stream().limit(1).forEach(name -> selectors.add(name + " + " + tag));
        selectors.add(path(element, root));
        return List.copyOf(selectors);
    }

    /** What names the element itself. */
    public static List<String> own(Element element) {
        List<String> names = new ArrayList<>();
        for (String attribute : List.of("itemprop", "data-testid")) {
            if (WORD.matcher(element.attr(attribute)).matches()) {
                names.add("[%s=%s]".formatted(attribute, element.attr(attribute)));
            }
        }
        if (element.attr("rel").matches("author|tag|bookmark")) names.add("[rel=" + element.attr("rel") + "]");
        if (StableNames.isStable(element.id())) names.add("#" + element.id());
        StableNames.classSelectors(element).stream().limit(3).forEach(names::add);
        if (TELLING_TAGS.contains(element.normalName())) names.add(element.normalName());
        return names;
    }

    /** The names of its nearest named ancestors below {@code root}. */
    public static List<String> anchors(Element element, Element root) {
        List<String> anchors = new ArrayList<>();
        int named = 0;
        for (Element up = element.parent();
                up != null && !up.equals(root) && !up.nameIs("body") && named < MOST_ANCHORS;
                up = up.parent()) {
            List<String> names = own(up);
            if (!names.isEmpty()) named++;
            names.stream().limit(2).forEach(anchors::add);
        }
        return anchors;
    }

    /** By position, from the nearest named ancestor. */
    public static String path(Element element, Element root) {
        Deque<String> steps = new ArrayDeque<>();
        for (Element at = element; at != null && !at.equals(root); at = at.parent()) {
            List<String> names = at.equals(element) ? List.of() : own(at);
            if (at.nameIs("body") || (!names.isEmpty() && isOnly(at, names.get(0)))) {
                steps.push(at.nameIs("body") ? "body" : names.get(0));
                return String.join(" > ", steps);
            }
            steps.push(tag(at) + place(at));
        }
        return "> " + String.join(" > ", steps);
    }

    public static String tag(Element element) {
        String name = element.normalName().replace(':', '|');
        return name.matches("[a-z][a-z0-9|_-]*") ? name : "*";
    }

    private static boolean isOnly(Element element, String name) {
        return element.siblingElements().stream()
                .noneMatch(sibling -> sibling.nameIs(element.normalName()) && sibling.is(name));
    }

    private static String place(Element element) {
        Element parent = element.parent();
        if (parent == null) return "";
        List<Element> alike = parent.children().stream()
                .filter(other -> other.nameIs(element.normalName()))
                .toList();
        return alike.size() == 1 ? "" : ":nth-of-type(" + (alike.indexOf(element) + 1) + ")";
    }
}
