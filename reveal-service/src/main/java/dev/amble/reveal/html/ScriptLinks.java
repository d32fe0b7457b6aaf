package dev.amble.reveal.html;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.Internal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.jspecify.annotations.Nullable;

/**
 * Reads where a simple script leads, without running it: a handler that sets {@code location}, a call of a function of
 * the page that does so or submits a GET form, and a drop-down whose values are addresses.
 */
@Internal
public final class ScriptLinks {
    private static final int LONGEST_HANDLER = 500;
    private static final int LONGEST_BODY = 1000;
    private static final String SCHEME = "javascript:";
    private static final String LITERAL = "'[^'\\\\]*+'|\"[^\"\\\\]*+\"|\\d++";
    private static final String TERM = "(?:" + LITERAL + "|[\\w$]++)";
    private static final Pattern TERMS = Pattern.compile(TERM);

    private static final Pattern MOVE = Pattern.compile(
            "\\b(?:location(?:\\.href)?\\s*+=(?!=)|location\\.(?:replace|assign)\\s*+\\(|window\\.open\\s*+\\()\\s*+("
                    + TERM + "(?:\\s*+\\+\\s*+" + TERM + ")*+)\\s*+(?:[;,)}]|$)",
            Pattern.MULTILINE);
    private static final Pattern CALL = Pattern.compile("\\s*+(?:return\\s++)?([\\w$]++)\\s*+\\(((?:\\s*+(?:" + LITERAL
            + ")\\s*+,?)*+)\\)[\\s;]*+(?:return\\s++false[\\s;]*+)?");
    private static final Pattern FUNCTION =
            Pattern.compile("\\bfunction\\s++([\\w$]++)\\s*+\\(([\\w$,\\s]*+)\\)\\s*+\\{([^{}]*+)}");
    private static final Pattern FIELD = Pattern.compile(
            "(?:\\.(\\w++)|\\(['\"]#?(\\w++)['\"]\\))\\.(?:value\\s*+=|val\\()\\s*+(" + TERM + ")\\s*+[;)\\n]");

    /** A script that asks first, or changes a form's target, may act. */
    private static final Pattern UNSURE =
            Pattern.compile("(?i)confirm|\\bif\\b|\\.(action|method)\\b|['\"](action|method)['\"]");

    private final Html page;
    private @Nullable Map<String, MatchResult> functions;

    ScriptLinks(Html page) {
        this.page = page;
    }

    /** Whether the element can lead somewhere although it is no {@code a}. */
    public static boolean mayLead(Element element) {
        return element.hasAttr("onclick") || isJumpOption(element);
    }

    public static boolean runsScript(Element element) {
        return !handler(element).isBlank();
    }

    /** As a pager's script is called, and a slide show's seldom is. */
    public static boolean callsWithNumber(Element element) {
        Matcher call = CALL.matcher(handler(element));
        return call.matches() && call.group(2).chars().anyMatch(digit -> digit > '1' && digit <= '9');
    }

    /** The link as the script would spell it. */
    Optional<String> target(Element element) {
        if (isJumpOption(element)) {
            return Optional.of(element.attr("value")).filter(value -> value.matches(".*[/?.].*"));
        }
        String handler = handler(element);
        if (handler.isBlank() || handler.length() > LONGEST_HANDLER) return Optional.empty();
        Matcher call = CALL.matcher(handler);
        return move(handler, Map.of())
                .or(() -> call.matches() ? called(call.group(1), call.group(2)) : Optional.empty());
    }

    private static boolean isJumpOption(Element element) {
        Element select = element.nameIs("option") ? element.closest("select") : null;
        if (select == null) return false;
        String handler = select.attr("onchange");
        return handler.contains("value")
                && (handler.contains("location") || handler.contains("window.open"))
                && !handler.contains("+");
    }

    private static String handler(Element element) {
        String href = element.attr("href").strip();
        boolean inHref =
                href.regionMatches(true, 0, SCHEME, 0, SCHEME.length()) && !href.contains("void") && href.contains("(");
        if (inHref || href.startsWith(SCHEME + "location")) return href.substring(SCHEME.length());
        String onclick = element.attr("onclick").strip();
        return onclick.startsWith(SCHEME) ? onclick.substring(SCHEME.length()) : onclick;
    }

    private Optional<String> called(String name, String arguments) {
        MatchResult function = functions().get(name);
        if (function == null) return Optional.empty();
        List<String> names = terms(function.group(2));
        List<String> values = terms(arguments);
        Map<String, String> bound = new HashMap<>();
        for (int n = 0; n < Math.min(names.size(), values.size()); n++) {
            bound.put(names.get(n), unquoted(values.get(n)));
        }
        return move(function.group(3), bound).or(() -> submitted(function.group(3), bound));
    }

    private static Optional<String> move(String code, Map<String, String> variables) {
        List<MatchResult> moves = MOVE.matcher(code).results().limit(2).toList();
        if (moves.size() != 1 || UNSURE.matcher(code).find()) return Optional.empty();
        var link = new StringBuilder();
        for (String term : terms(moves.get(0).group(1))) {
            String value = value(term, variables);
            if (value == null) return Optional.empty();
            link.append(value);
        }
        return Optional.of(link.toString());
    }

    /** The address of the one GET form that has the fields which the code sets. */
    private Optional<String> submitted(String code, Map<String, String> variables) {
        if (!code.contains(".submit(") || UNSURE.matcher(code).find()) return Optional.empty();
        Map<String, String> set = new HashMap<>();
        for (MatchResult field : FIELD.matcher(code).results().toList()) {
            String value = value(field.group(3), variables);
            if (value == null) return Optional.empty();
            set.put(requireNonNullElse(field.group(1), field.group(2)), value);
        }
        List<FormElement> forms = page.document().forms().stream()
                .filter(form -> !set.isEmpty()
                        && form.formData().stream()
                                .map(field -> field.key())
                                .toList()
                                .containsAll(set.keySet()))
                .toList();
        if (forms.size() != 1 || forms.get(0).attr("method").equalsIgnoreCase("post")) return Optional.empty();
        String query = forms.get(0).formData().stream()
                .map(field -> page.formEncoded(field.key()) + "="
                        + page.formEncoded(set.getOrDefault(field.key(), field.value())))
                .collect(Collectors.joining("&"));
        return Optional.of(forms.get(0).attr("action").replaceFirst("[?#].*", "") + "?" + query);
    }

    private Map<String, MatchResult> functions() {
        if (functions == null) {
            functions = page.scripts().stream()
                    .flatMap(script -> FUNCTION.matcher(script.data()).results())
                    .filter(function -> function.group(3).length() <= LONGEST_BODY)
                    .collect(Collectors.toMap(
                            function -> function.group(1), function -> function, (first, last) -> last));
        }
        return functions;
    }

    private static @Nullable String value(String term, Map<String, String> variables) {
        return term.matches(LITERAL) ? unquoted(term) : variables.get(term);
    }

    private static List<String> terms(String code) {
        return TERMS.matcher(code).results().map(MatchResult::group).toList();
    }

    private static String unquoted(String literal) {
        return Character.isDigit(literal.charAt(0)) ? literal : literal.substring(1, literal.length() - 1);
    }
}
