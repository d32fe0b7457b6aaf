package dev.amble.reveal.html;

import static java.util.Objects.requireNonNullElse;

import dev.amble.reveal.limit.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The functions that a page's own scripts declare, by name. */
final class PageFunctions {
    private static final int LONGEST_BODY = 4000;
    private static final Pattern DECLARATION = Pattern.compile(
            "(?:\\bfunction\\s++([\\w$]++)|(?<![\\w$])([\\w$]++)\\s*+[=:]\\s*+function)\\s*+\\(([\\w$,\\s]*+)\\)\\s*+\\{");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?<![:'\"\\\\])//[^\\n]*+");

    private final Map<String, Declaration> declared = new HashMap<>();

    record Declared(List<String> parameters, String body) {}

    private record Declaration(String parameters, String script, int bodyStart) {}

    private PageFunctions(Html page) {
        for (Element script : page.scripts()) {
            String code = script.data();
            for (Matcher found = DECLARATION.matcher(code); found.find(); ) {
                Budget.hold(150);
                declared.put(
                        requireNonNullElse(found.group(1), found.group(2)),
                        new Declaration(found.group(3), code, found.end()));
            }
        }
    }

    static PageFunctions of(Html page) {
        return page.once(PageFunctions.class, html -> Optional.of(new PageFunctions(html)))
                .orElseThrow();
    }

    /** Nothing for a function that is too long to be a link's. */
    Optional<Declared> named(String name) {
        Declaration found = declared.get(name);
        if (found == null) return Optional.empty();
        String script = found.script();
        String code = COMMENT.matcher(script.substring(
                        found.bodyStart(), Math.min(script.length(), found.bodyStart() + LONGEST_BODY)))
                .replaceAll("");
        int depth = 1;
        for (int at = 0; at < code.length(); at++) {
            depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
            if (depth == 0) {
                return Optional.of(
                        new Declared(List.of(found.parameters().strip().split("\\s*,\\s*")), code.substring(0, at)));
            }
        }
        return Optional.empty();
    }
}
