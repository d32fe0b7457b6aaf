package dev.amble.frontier.markdown;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Recognises the parts of a page that are no main text, by what their markup says. */
final class Boilerplate {
    private static final Set<String> NO_TEXT = words(
            "script style noscript template svg iframe object embed canvas select textarea input button dialog datalist map");
    private static final Set<String> ROLES =
            words("banner contentinfo navigation complementary search menu menubar dialog alertdialog toolbar tooltip");
    private static final Set<String> NAMES = words("""
            nav navbar navigation menu menubar megamenu submenu footer colophon masthead topbar sidebar sidenav gnb lnb snb
            breadcrumb breadcrumbs pagination pager toc cookie cookies consent gdpr onetrust modal popup newsletter subscribe
            signup login share sharing social related recommended recommendations upsell upsells trending popular ad ads advert
            advertisement sponsor sponsored promo comments respond disqus tags tagcloud byline bio skip filter filters facets
            facet drawer cart minicart toolbar dropdown signature headerlink editsection navbox catlinks button btn overlay recent reviews""");
    /** A name with one of these describes a layout or the text itself, as in "has-sidebar". */
    private static final Set<String> STATES = words("has with no is js without content");

    private static final Pattern WORD_BREAK = Pattern.compile("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])");
    private static final Pattern HIDING_STYLE = Pattern.compile("(?i)display\\s*:\\s*none|visibility\\s*:\\s*hidden");
    private static final Set<String> HIDING_CLASSES =
            words("sr-only visually-hidden screen-reader-text visuallyhidden");

    private Boilerplate() {}

    /** Whatever its size. */
    static boolean holdsNoText(Element element) {
        return NO_TEXT.contains(element.normalName())
                && (!element.nameIs("button") || element.closest("h2, h3, h4, dt") == null);
    }

    /** A sign that a whole layout can also have, and so counts only for a part with little of the page's text. */
    static boolean seemsToBe(Element element) {
        return switch (element.normalName()) {
            case "body", "main", "code", "pre" -> false;
            case "nav", "form" -> true;
            case "aside" -> element.closest("article, section, [role=main]") == null || isNamed(element);
            case "footer" -> element.closest("blockquote, figure") == null;
            case "header" -> element.closest("article, main, section") == null && element.selectFirst("h1") == null;
            default ->
                element.attributesSize() > 0
                        && (ROLES.contains(element.attr("role")) || isHidden(element) || isNamed(element));
        };
    }

    /** A closed tab or fold is a part of the text. */
    private static boolean isHidden(Element element) {
        if (element.attr("role").matches("tabpanel|region")) return false;
        return element.hasAttr("hidden")
                || HIDING_STYLE.matcher(element.attr("style")).find()
                || element.classNames().stream().anyMatch(HIDING_CLASSES::contains);
    }

    private static boolean isNamed(Element element) {
        // Generators name a section after its heading, and highlighters name the tokens of code.
        boolean namedAfterHeading = element.is("section, h1, h2, h3, h4, h5, h6, dt, .section");
        if (element.nameIs("span") && element.closest("pre, code") != null) return false;
        return Stream.concat(
                        element.classNames().stream(), namedAfterHeading ? Stream.empty() : Stream.of(element.id()))
                .anyMatch(Boilerplate::namesBoilerplate);
    }

    private static boolean namesBoilerplate(String name) {
        if (name.startsWith("tag-") || name.startsWith("category-") || name.contains("[") || name.contains(":")) {
            return false;
        }
        List<String> words = WORD_BREAK
                .splitAsStream(name)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        return words.stream().anyMatch(word -> NAMES.contains(word))
                && words.stream().noneMatch(STATES::contains);
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.strip().split("\\s+"));
    }
}
