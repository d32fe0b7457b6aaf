package dev.amble.common.text;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * Rewrites a regex so that backtracking that reads no character, as in {@code (|)(|)(|)...(?!)}, can be counted. A
 * probe is an empty lookahead: it always matches, and under transparent bounds the matcher asks the text for its length
 * there. One goes at the end of every branch of a group, and into every repeat of something that may have no width.
 */
final class RegexProbes {
    private static final String PROBE = "(?=)";

    private static final Pattern QUANTIFIER = Pattern.compile("(?:[?*+]|\\{[\\d,\\s]*+})[?+]?");
    private static final Pattern NO_WIDTH = Pattern.compile("[$^]|\\\\(?:b\\{g}|[bBAGZz]|[1-9]\\d*+|k<\\w++>)");
    private static final Pattern CHARACTER = Pattern.compile("(?s)\\\\(?:[pPxN]\\{[^}]*+}|c.|.)|.");
    private static final Pattern BLANKS_AND_COMMENTS = Pattern.compile("(?:\\s++|#.*+)*+");
    private static final Pattern QUOTED = Pattern.compile("(?s)\\\\Q(.*?)(?:\\\\E|\\z)|\\\\.");
    private static final Pattern GROUP_START =
            Pattern.compile("\\((?:\\?(?:<?[=!]|>|<\\w++>|(?<on>[a-zA-Z]*+)(?:-(?<off>[a-zA-Z]*+))?(?<end>[:)])))?");

    private record Source(String regex, int flags) {}

    private static final Cache<Source, Pattern> PROBED = Caffeine.newBuilder()
            .maximumWeight(200_000)
            .<Source, Pattern>weigher((source, probed) -> source.regex().length() + 20)
            .build();

    private final StringBuilder out = new StringBuilder();
    private final Deque<Boolean> commentsOutside = new ArrayDeque<>();
    private final String regex;
    private boolean comments;
    private int at;

    private RegexProbes(String regex, int flags) {
        this.regex = withoutQuoting(regex);
        this.comments = (flags & Pattern.COMMENTS) != 0;
    }

    /** A pattern with the same matches and groups. */
    static Pattern addedTo(Pattern pattern) {
        if ((pattern.flags() & Pattern.LITERAL) != 0) return pattern;
        return PROBED.get(new Source(pattern.pattern(), pattern.flags()), source -> {
            int flags = flagsGivenTo(pattern);
            return Pattern.compile(new RegexProbes(source.regex(), flags).probed(), flags);
        });
    }

    /** {@link Pattern#flags} also reports those that are switched on halfway, as in {@code a(?i)b}. */
    private static int flagsGivenTo(Pattern pattern) {
        try {
            return Pattern.compile(pattern.pattern()).flags() == pattern.flags() ? 0 : pattern.flags();
        } catch (PatternSyntaxException withoutItsFlags) {
            return pattern.flags();
        }
    }

    private static String withoutQuoting(String regex) {
        return QUOTED.matcher(regex).replaceAll(found -> {
            if (found.group(1) == null) return "$0";
            var escaped = new StringBuilder();
            found.group(1).codePoints().forEach(c -> escaped.append("\\\\x{%x}".formatted(c)));
            return escaped.toString();
        });
    }

    private String probed() {
        for (out.append(blanks()); at < regex.length(); out.append(blanks())) {
            switch (regex.charAt(at)) {
                case '(' -> openGroup();
                case '|' -> out.append(commentsOutside.isEmpty() ? "" : PROBE).append(take(CHARACTER));
                case ')' -> {
                    comments = commentsOutside.pop();
                    repeatable(PROBE + take(CHARACTER));
                }
                case '[' -> repeatable(characterClass());
                case '{' -> repeatable("(?:" + PROBE + ")"); // Java takes a count with nothing before it
                default -> atom();
            }
        }
        return out.toString();
    }

    private void openGroup() {
        Matcher start = GROUP_START.matcher(regex).region(at, regex.length());
        if (!start.lookingAt()) throw new IllegalStateException("no group starts here");
        at = start.end();
        out.append(start.group());
        if (!")".equals(start.group("end"))) commentsOutside.push(comments);
        if (String.valueOf(start.group("on")).contains("x")) comments = true;
        if (String.valueOf(start.group("off")).contains("x")) comments = false;
    }

    private void atom() {
        String noWidth = take(NO_WIDTH);
        if (noWidth.isEmpty()) {
            repeatable(take(CHARACTER));
            return;
        }
        String after = blanks() + take(QUANTIFIER);
        out.append(after.isEmpty() ? noWidth : "(?:" + noWidth + PROBE + ")" + after);
    }

    private void repeatable(String atom) {
        out.append(atom).append(blanks()).append(take(QUANTIFIER));
    }

    /** A bracket that comes first in a class is a member of it. */
    private String characterClass() {
        int from = at;
        at += regex.startsWith("[^", at) ? 2 : 1;
        boolean first = true;
        for (blanks(); at < regex.length() && (first || regex.charAt(at) != ']'); blanks()) {
            if (regex.charAt(at) == '[') characterClass();
            else take(CHARACTER);
            first = false;
        }
        take(CHARACTER);
        return regex.substring(from, at);
    }

    private String blanks() {
        return comments ? take(BLANKS_AND_COMMENTS) : "";
    }

    /** Empty where the token is not next. */
    private String take(Pattern token) {
        Matcher next = token.matcher(regex).region(at, regex.length());
        if (!next.lookingAt()) return "";
        at = next.end();
        return next.group();
    }
}
