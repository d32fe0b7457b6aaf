package dev.amble.reveal.signal;

import dev.amble.reveal.html.Scripts;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * An object or array in JSON or a script. The scan is lenient, because such data is seldom valid JSON on its own: it
 * reads only brackets, keys, strings and numbers, and skips any code between them.
 *
 * @param key its key in the parent, or empty
 */
record ScriptLiteral(String key, boolean array, List<Member> members, List<ScriptLiteral> children) {
    private static final int DEEPEST = 64;
    private static final int LONGEST_KEY = 200;

    /** Each member triggers a lookup, so only this many are searched, to avoid quadratic time. */
    private static final int MOST_SEARCHED = 200;

    record Member(String key, String value) {}

    /** The whole script, as one object. */
    static ScriptLiteral scan(String code) {
        Deque<ScriptLiteral> open = new ArrayDeque<>(List.of(empty("", false)));
        String key = "";
        for (int at = 0; at < code.length(); ) {
            char c = code.charAt(at);
            int end = endOfToken(code, at);
            if (c == '{' || c == '[') {
                Budget.hold(150);
                ScriptLiteral child = empty(key, c == '[');
                if (open.size() < DEEPEST) open.element().children.add(child);
                open.push(child);
            } else if ((c == '}' || c == ']') && open.size() > 1) {
                open.pop();
            } else if (isQuote(c) || isWordPart(c)) {
                String token = isQuote(c)
                        ? Scripts.unescaped(code.substring(at + 1, Math.max(at + 1, end - 1)))
                        : code.substring(at, end);
                if (assigns(code, end)) key = token.length() > LONGEST_KEY ? "" : token;
                else if (isQuote(c) || Character.isDigit(c)) {
                    Budget.hold(130L + token.length());
                    open.element().members.add(new Member(key, token));
                }
            }
            if ("{}[],;".indexOf(c) >= 0) key = "";
            at = end;
        }
        return open.getLast();
    }

    Optional<String> value(String wanted) {
        return members.stream()
                .limit(MOST_SEARCHED)
                .filter(member -> member.key().equals(wanted))
                .map(Member::value)
                .findFirst();
    }

    private static ScriptLiteral empty(String key, boolean array) {
        return new ScriptLiteral(key, array, new ArrayList<>(), new ArrayList<>());
    }

    /**
     * A string ends at the end of its line at the latest, so a stray quote in a comment or regex affects only that line.
     */
    private static int endOfToken(String code, int start) {
        char first = code.charAt(start);
        int at = start + 1;
        if (isQuote(first)) {
            while (at < code.length() && code.charAt(at) != first && code.charAt(at) != '\n') {
                at += code.charAt(at) == '\\' ? 2 : 1;
            }
            return Math.min(at + 1, code.length());
        }
        while (isWordPart(first) && at < code.length() && isWordPart(code.charAt(at))) at++;
        return at;
    }

    private static boolean assigns(String code, int from) {
        int at = from;
        while (at < code.length() && code.charAt(at) == ' ') at++;
        return code.startsWith(":", at) || code.startsWith("=", at);
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }

    private static boolean isWordPart(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || c == '$';
    }
}
