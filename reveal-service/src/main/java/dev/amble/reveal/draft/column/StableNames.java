package dev.amble.reveal.draft.column;

import dev.amble.common.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Tells the classes and ids that say what an element is from those that a build tool, a layout or a state gave it. */
@Internal
public final class StableNames {
    private static final int MOST_CLASSES = 30;
    private static final Pattern SPELLED = Pattern.compile(
            "[A-Za-z]{2,}(?:(?:[-_]{1,2}|(?<=[a-z])(?=[A-Z]))[A-Za-z]++)*+(?<![0-9])(?:(?<=[a-z]{3})\\d{1,2})?");
    private static final Pattern GENERATED = Pattern.compile(
            "^(css|sc|jsx|svelte|emotion|styled|astro|jss|makeStyles)\\b|[A-Z][a-z]?[A-Z][a-z]?[A-Z]|[a-z][A-Z][a-z]?(?![a-z])|(?i:[b-df-hj-np-tv-xz]{6})");

    /** A CSS module's class, whose start is written by hand. */
    private static final Pattern MODULE = Pattern.compile("([A-Za-z][A-Za-z-]*_+[a-z][A-Za-z-]*_)_+[\\w-]{5,8}");

    private static final Pattern INCIDENTAL =
            Pattern.compile("(?i)(col|m[trblxy]?|p[trblxy]?|[dwh]|bg|gap|font|flex|grid|float|"
                    + "justify|items|align|border|rounded|shadow|leading|tracking|space|is|has|no|js|fa|icon|hidden|visible|pull|u|"
                    + "status|format|type|animate|wp-container|wp-elements)-.*"
                    + "|text-(xs|sm|base|lg|xl|left|right|center|muted|white|black|gr[ae]y|primary|secondary|dark|light|\\w+-\\w+).*"
                    + "|(category|tag|product_cat|product_tag)-(?!links?$|list$|name$).*|.*-(width|layout)(-.*)?"
                    + "|odd|even|first|last|active|on|current|selected|new|hot|sticky|clear(fix)?|cf|left|right|center|flex|grid|block"
                    + "|align\\w*|bold|small|hidden|relative|truncate|instock|outofstock|sale");

    private StableNames() {}

    public static boolean isStable(String name) {
        return name.length() <= 60
                && SPELLED.matcher(name).matches()
                && !GENERATED.matcher(name).find()
                && !INCIDENTAL.matcher(name).matches();
    }

    public static List<String> classes(Element element) {
        return element.hasAttr("class")
                ? element.classNames().stream()
                        .limit(MOST_CLASSES)
                        .filter(StableNames::isStable)
                        .toList()
                : List.of();
    }

    /** The selectors of an element's stable classes, those with a known meaning first. */
    public static List<String> classSelectors(Element element) {
        Stream<String> modules = element.classNames().stream()
                .limit(MOST_CLASSES)
                .filter(name -> !isStable(name))
                .map(MODULE::matcher)
                .filter(Matcher::matches)
                .map(module -> "[class*=" + module.group(1) + "]");
        return Stream.concat(
                        classes(element).stream()
                                .sorted(Comparator.comparing(
                                        name -> Meaning.ofName(name).isEmpty()))
                                .map(name -> "." + name),
                        modules)
                .toList();
    }
}
