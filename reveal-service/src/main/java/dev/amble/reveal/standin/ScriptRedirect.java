package dev.amble.reveal.standin;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.html.Scripts;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Detects a script that redirects unconditionally to a fixed URL, on load or soon after. */
final class ScriptRedirect {
    private static final int LONGEST_SCRIPT = 2000;

    private static final String TEXT =
            "['\"]([^'\"]++)['\"](?:\\s*+\\+\\s*+(?:window\\.)?location\\.(?:search|hash))*+(?!\\s*+\\+)";
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?<![^\\s;{}])//[^\\n]*+");
    private static final Pattern MOVE =
            Pattern.compile("\\blocation(?:(?:\\.href)?\\s*+=(?!=)|\\.(?:replace|assign)\\s*+\\()\\s*+(?:" + TEXT
                    + "|(\\w++)\\s*+(?:[;)}\\n]|$))");
    private static final Pattern CONDITIONAL =
            Pattern.compile("(?i)\\b(if|switch|catch)\\s*+\\(|&&|\\|\\||\\s\\?|click|submit|change|key(up|down|press)");
    private static final Pattern MESSAGE = Pattern.compile("\\b(alert|confirm)\\s*+\\(");
    private static final Pattern DEFERRED = Pattern.compile("\\bfunction\\b|=>");
    private static final Pattern FUNCTION = Pattern.compile("\\bfunction\\s++(\\w++)");
    private static final Pattern DELAY = Pattern.compile(",\\s*+(\\d[\\d\\s*]*+)\\)");

    private ScriptRedirect() {}

    /** The target may be the page itself. */
    static Optional<WebUrl> within(Html page, int seconds) {
        String onLoad = page.document().body().attr("onload");
        return Stream.concat(page.scripts().stream().map(Element::data), Stream.of(onLoad))
                .filter(script -> script.length() <= LONGEST_SCRIPT)
                .map(script -> COMMENT.matcher(script).replaceAll(""))
                .filter(script -> !CONDITIONAL.matcher(script).find() && isCalled(script, onLoad))
                .filter(script -> DELAY.matcher(script).results().allMatch(delay -> millis(delay) <= 1000.0 * seconds))
                .flatMap(script -> link(script).stream())
                .flatMap(link -> page.resolve(Scripts.unescaped(link)).stream())
                .findFirst();
    }

    /** The redirect that follows an alert or confirm dialog on load. */
    static Optional<WebUrl> afterMessage(Html page) {
        return page.scripts().stream()
                .map(Element::data)
                .filter(script -> script.length() <= LONGEST_SCRIPT
                        && MESSAGE.matcher(script).find()
                        && !DEFERRED.matcher(script).find())
                .flatMap(script -> MOVE.matcher(script).results().limit(1))
                .filter(move -> move.group(1) != null)
                .flatMap(move -> page.resolve(Scripts.unescaped(move.group(1))).stream())
                .findFirst();
    }

    private static boolean isCalled(String script, String onLoad) {
        return FUNCTION.matcher(script)
                .results()
                .allMatch(function -> Pattern.compile("\\b" + function.group(1) + "\\b")
                        .matcher(script.substring(function.end()) + " " + onLoad)
                        .find());
    }

    /** It may be written as a product, such as {@code 10 * 60 * 1000}. */
    private static double millis(MatchResult delay) {
        return Stream.of(delay.group(1).split("[\\s*]+"))
                .mapToDouble(Double::parseDouble)
                .reduce(1, (a, b) -> a * b);
    }

    private static Optional<String> link(String script) {
        List<MatchResult> moves = MOVE.matcher(script).results().toList();
        if (moves.size() != 1) return Optional.empty();
        String variable = moves.get(0).group(2);
        if (variable == null) return Optional.of(moves.get(0).group(1));
        Matcher value = Pattern.compile("\\b" + variable + "\\s*+=\\s*+" + TEXT).matcher(script);
        return value.find() ? Optional.of(value.group(1)) : Optional.empty();
    }
}
