package dev.amble.fetcher.robots;

import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRules.RobotRule;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.WebUrl;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Matches URLs against Allow and Disallow rules (RFC 9309, section 2.2.2). The library's matcher is not used: it treats
 * any URL with a bracket, a bar or a lone percent sign as "/", disallows "/" along with "/index.html", ends {@code
 * *.php$} at the first ".php", and takes quadratic time.
 */
final class PathRules {
    /** Characters searched for one URL, some 50 ms. It takes 2,000 wildcard rules and the longest URL to reach it. */
    private static final long MOST_WORK = 16_000_000;

    /** Sites write these either way, and browsers escape some of them in a path but not in a query. */
    private static final String ESCAPED_IN_BOTH = "\"'<>[\\]^`{|}";

    private final List<Rule> rules;

    private record Rule(WildcardPattern pattern, int length, boolean allows) {}

    PathRules(Stream<RobotRule> parsed) {
        rules = parsed.distinct()
                .map(rule -> new Rule(
                        new WildcardPattern(escaped(rule.getPrefix(), ESCAPED_IN_BOTH)),
                        rule.getPrefix().length(),
                        rule.isAllow()))
                .sorted(Comparator.comparingInt(Rule::length)
                        .thenComparing(Rule::allows)
                        .reversed())
                .toList();
    }

    /** The longest matching rule decides, and Allow wins a tie. A URL that is too costly to check is disallowed. */
    boolean allow(WebUrl url) {
        if (rules.isEmpty()) return true;
        String query = url.query();
        String written = query == null ? url.path() : url.path() + "?" + query;
        // Section 2.2.3: a literal * or $ is percent-encoded in a rule.
        String target = escaped(SimpleRobotRules.escapePath(written, null), ESCAPED_IN_BOTH + "*$");
        if (target.equals("/robots.txt")) return true;
        long work = 0;
        for (Rule rule : rules) {
            if (rule.pattern().match(target)) return rule.allows();
            work += rule.pattern().work(target);
            if (work > MOST_WORK) return false;
        }
        return true;
    }

    static String escaped(String text, String characters) {
        var escaped = new StringBuilder(text.length());
        for (int at = 0; at < text.length(); at++) {
            if (characters.indexOf(text.charAt(at)) < 0) {
                escaped.append(text.charAt(at));
            } else {
                Escapes.appendByte(escaped, text.charAt(at));
            }
        }
        return escaped.toString();
    }
}
