package dev.amble.reveal.html;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.url.WebUrl;
import dev.amble.reveal.limit.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a click handler does to a form or to {@code location}, read from its statements in order and without running
 * them. Conditions are ignored, so a script that could do either of two things is {@link #unsure}.
 */
final class HandlerTrace {
    private static final int DEEPEST_CALL = 3;
    private static final int MOST_CALLS = 20;
    private static final int LONGEST_VALUE = WebUrl.LONGEST;
    private static final String LITERAL = "'[^'\\n]*+'|\"[^\"\\n]*+\"|-?\\d++";
    private static final Pattern TERM = Pattern.compile(
            "\\G\\s*+(?:(?:encodeURI(?:Component)?|escape|parseInt|Number|String)\\(\\s*+([\\w$]++)\\s*+\\)|(" + LITERAL
                    + ")|([\\w$]++))[ \\t]*+(?:(\\+)|(?=[;,)}\\r\\n]|$))");
    private static final String NAME = "[\\w$]{1,80}+";
    private static final Pattern STATEMENT = Pattern.compile(String.join(
            "|",
            "(?:\\.(?<field>" + NAME + ")|(?:name\\s*+=\\s*+\\\\?['\"]?|[#'\"])(?<quoted>" + NAME
                    + ")[\\\\'\"\\]]{1,4}+(?:\\s*+,[^()]{1,40}+)?\\)?)\\.(?:value\\s*+=(?!=)|val\\((?!\\)))",
            "\\.(?<property>action|method)\\s*+=(?!=)",
            "(?:\\.(?:attr|prop|setAttribute)\\(\\s*+\\{?|,)\\s*+['\"]?(?<attribute>action|method)['\"]?\\s*+[,:]",
            "(?<move>\\blocation(?:\\.href)?\\s*+=(?!=)|\\blocation\\.(?:replace|assign)\\s*+\\(|\\bwindow\\.open\\s*+\\()",
            "(?<submit>\\.(?:submit|requestSubmit)\\s*+\\(\\s*+\\))",
            "(?<![\\w$.])(?<variable>" + NAME + ")\\s*+(?<append>\\+)?=(?![=>])",
            "(?<![\\w$])(?!getElement|querySelector|\\$\\(|jQuery)(?<call>" + NAME + ")\\s*+\\("));

    /** The fields that it sets, by name or id. */
    final Map<String, String> fields = new LinkedHashMap<>();

    /** The form's {@code action} and {@code method} and the page's {@code location}, where it sets them. */
    final Map<String, String> properties = new HashMap<>();

    /** The functions that it calls, and the targets of its postbacks. */
    final List<String> names = new ArrayList<>();

    /** All the code that was read, which names the form. */
    final StringBuilder code = new StringBuilder();

    boolean submits;
    boolean unsure;

    /** The arguments of its calls of functions that the page does not declare, by the function's name. */
    final Map<String, List<String>> foreignCalls = new LinkedHashMap<>();

    private final PageFunctions functions;
    private int calls;

    HandlerTrace(Html page, String handler) {
        functions = PageFunctions.of(page);
        read(handler, new HashMap<>(), 0);
    }

    private void read(String statements, Map<String, String> variables, int depth) {
        code.append(statements).append('\n');
        for (Matcher statement = STATEMENT.matcher(statements); statement.find(); ) {
            Budget.check();
            var rest = new Expressions(statements, statement.end(), variables);
            String field = either(statement, "field", "quoted");
            String property = statement.group("move") != null ? "location" : either(statement, "property", "attribute");
            if (field != null) set(fields, field, rest.next());
            if (property != null) set(properties, property, rest.next());
            submits |= statement.group("submit") != null;
            if (statement.group("variable") != null) assign(statement, rest.next(), variables);
            if (statement.group("call") != null) call(statement.group("call"), rest.all(), depth);
        }
    }

    private static @Nullable String either(Matcher statement, String one, String other) {
        return statement.group(one) != null ? statement.group(one) : statement.group(other);
    }

    private void set(Map<String, String> values, String name, @Nullable String value) {
        String before = value == null ? null : values.put(name, value);
        unsure |= value == null || (before != null && !before.equals(value));
    }

    /** A second value for a variable is a default under some condition, as in {@code if (!page) page = 1}. */
    private static void assign(Matcher statement, @Nullable String value, Map<String, String> variables) {
        String name = statement.group("variable");
        if (statement.group("append") != null) {
            variables.compute(name, (same, start) -> start == null || value == null ? null : start + value);
        } else if (value != null) {
            variables.putIfAbsent(name, value);
        }
    }

    private void call(String name, List<String> arguments, int depth) {
        names.add(name);
        if ((name.equals("__doPostBack") || name.equals("WebForm_PostBackOptions")) && arguments.size() >= 2) {
            fields.put("__EVENTTARGET", arguments.get(0));
            fields.put("__EVENTARGUMENT", arguments.get(1));
            names.addAll(arguments.subList(0, 2));
            submits = true;
            return;
        }
        Optional<PageFunctions.Declared> function = functions.named(name);
        if (function.isEmpty()) {
            if (depth == 0) foreignCalls.put(name, arguments);
        } else if (depth < DEEPEST_CALL && calls++ < MOST_CALLS) {
            List<String> parameters = function.get().parameters();
            Map<String, String> bound = new HashMap<>();
            for (int n = 0; n < Math.min(parameters.size(), arguments.size()); n++) {
                bound.put(parameters.get(n), arguments.get(n));
            }
            read(function.get().body(), bound, depth + 1);
        }
    }

    /** Reads sums of literals and known variables from a place in the code. */
    private static final class Expressions {
        private final String code;
        private final Map<String, String> variables;
        private int at;

        Expressions(String code, int at, Map<String, String> variables) {
            this.code = code;
            this.at = at;
            this.variables = variables;
        }

        /** Null for anything else, and for a sum of numbers, which JavaScript would add rather than join. */
        @Nullable
        String next() {
            var value = new StringBuilder();
            int terms = 0;
            for (Matcher term = TERM.matcher(code).region(at, code.length()); term.find(); ) {
                String part = term.group(2) != null
                        ? unquoted(term.group(2))
                        : variables.get(requireNonNullElse(term.group(1), term.group(3)));
                if (part == null || value.append(part).length() > LONGEST_VALUE) return null;
                at = term.end();
                terms++;
                if (term.group(4) == null) {
                    return terms > 1 && value.chars().allMatch(Character::isDigit) ? null : value.toString();
                }
            }
            return null;
        }

        /** A call's arguments, up to the first that cannot be read. */
        List<String> all() {
            List<String> values = new ArrayList<>();
            for (String value = next(); value != null; value = code.startsWith(",", at++) ? next() : null) {
                values.add(value);
            }
            return values;
        }

        private static String unquoted(String literal) {
            return literal.startsWith("'") || literal.startsWith("\"")
                    ? Scripts.unescaped(literal.substring(1, literal.length() - 1))
                    : literal;
        }
    }
}
