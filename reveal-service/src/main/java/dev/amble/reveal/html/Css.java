package dev.amble.reveal.html;

import dev.amble.common.text.Regexes;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.parser.TokenQueue;
import org.jsoup.select.Evaluator;
import org.jsoup.select.Selector;

/** Runs a job's CSS selector so that it cannot hold the service up. */
public final class Css {
    /** What looks beyond the element and its ancestors, or at more than names. */
    private static final Pattern COSTLY = Pattern.compile("[:~]");

    private static final Pattern WITH_REGEX = Pattern.compile("(?i)(?:(?<![^\\s>+~,(])(?<tag>\\w+)[\\w.#-]*+)?"
            + "(?::matches(?<whole>whole)?(?<own>own)?(?:text)?\\(|\\[\\s*(?<attribute>[\\w:.-]+)\\s*~=)");

    private Css() {}

    /** As {@link Element#select(String)}, but it throws {@link OverLimitException} where that would go on for long. */
    public static List<Element> select(Element scope, String selector) {
        Budget.check();
        if (!COSTLY.matcher(selector).find()) return scope.select(selector);
        Evaluator css = Selector.evaluatorOf(selector);
        for (Matcher regex = WITH_REGEX.matcher(selector); regex.find(); ) rehearse(scope, selector, regex);
        // Text and comment nodes are offered only to jsoup's own evaluators.
        if (selector.contains("::")) return scope.select(css);
        try {
            return scope.select(new Evaluator() {
                @Override
                public boolean matches(Element root, Element element) {
                    Budget.check();
                    return css.matches(root, element);
                }
            });
        } finally {
            new Element("i").select(css); // the only way to have it drop the elements that it keeps for this thread
        }
    }

    /** Nothing can stop jsoup's own run of a regular expression, so a bounded one over the same texts goes first. */
    private static void rehearse(Element scope, String selector, Matcher found) {
        String regex = regexAt(selector, found);
        String tag = found.group("tag");
        Function<Element, String> text = textFor(found);
        try {
            Pattern pattern = Pattern.compile(regex);
            for (Element element : tag == null ? scope.getAllElements() : scope.getElementsByTag(tag)) {
                Budget.check();
                Regexes.finds(pattern, text.apply(element));
            }
        } catch (Regexes.TooCostlyException e) {
            throw new OverLimitException("the regular expression in " + selector + " " + e.getMessage());
        } catch (IllegalArgumentException onlyQuotedText) {
            // jsoup has accepted the selector, so this was no regular expression to it.
        }
    }

    private static String regexAt(String selector, Matcher found) {
        String rest = selector.substring(found.end());
        boolean attribute = found.group("attribute") != null;
        try (var queue = new TokenQueue((attribute ? "[" : "(") + rest)) {
            return attribute ? queue.chompBalanced('[', ']').strip() : queue.chompBalanced('(', ')');
        } catch (IllegalArgumentException unbalanced) {
            return "";
        }
    }

    private static Function<Element, String> textFor(Matcher found) {
        String attribute = found.group("attribute");
        if (attribute != null) return element -> element.attr(attribute);
        if (found.group("whole") != null) {
            return found.group("own") != null ? Element::wholeOwnText : Element::wholeText;
        }
        return found.group("own") != null ? Element::ownText : Element::text;
    }
}
