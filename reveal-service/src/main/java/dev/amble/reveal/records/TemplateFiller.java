package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.job.Selector;
import dev.amble.common.job.Template;
import dev.amble.common.text.Json;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Fills a {@link Template}, and escapes each value for the place that it lands in.
 *
 * @param groupsEscaped whether the groups were cut from a URL, and so hold escapes already
 * @param charset the page's, which queries and forms keep (WHATWG URL, "query state")
 */
record TemplateFiller(
        DocumentPart scope,
        ObjectNode parent,
        List<String> groups,
        boolean groupsEscaped,
        ZonedDateTime now,
        Charset charset) {
    private static final Pattern ORIGIN = Pattern.compile("(?i)(https?:)?//[^/?]+");
    private static final Pattern TWICE_ESCAPED = Pattern.compile("%25(?=\\p{XDigit}{2})");
    private static final Pattern JSON_LITERAL = Pattern.compile("-?(0|[1-9]\\d*)(\\.\\d+)?|true|false");
    private static final Pattern JSON_ESCAPE = Pattern.compile("\\\\.");

    String url(String template) {
        return fill(template, (before, placeholder) -> {
            String value = value(placeholder);
            boolean wholeLink = before.isEmpty() || (ORIGIN.matcher(before).matches() && value.startsWith("/"));
            if (wholeLink) return value;
            if (before.contains("?")) return escaped(placeholder, charset);
            if (value.equals(".") || value.equals("..")) {
                throw new UnreadableException("{" + placeholder + "} is \"" + value + "\", which would leave the path");
            }
            return escaped(placeholder, UTF_8);
        });
    }

    String body(String template) {
        boolean json = template.startsWith("[")
                || (template.startsWith("{")
                        && !Template.PLACEHOLDER.matcher(template).lookingAt());
        return fill(
                template, (before, placeholder) -> json ? inJson(before, placeholder) : escaped(placeholder, charset));
    }

    private String fill(String template, BinaryOperator<String> escape) {
        var filled = new StringBuilder();
        Matcher found = Template.PLACEHOLDER.matcher(template);
        while (found.find()) {
            found.appendReplacement(filled, "");
            String placeholder = found.group(1);
            filled.append(
                    Template.namesDay(placeholder)
                            ? Template.day(placeholder, now)
                            : escape.apply(filled.toString(), placeholder));
        }
        return found.appendTail(filled).toString();
    }

    private String escaped(String placeholder, Charset in) {
        boolean utf8 = in.name().startsWith("UTF-") || !in.canEncode();
        String escaped =
                URLEncoder.encode(value(placeholder), utf8 ? UTF_8 : in).replace("+", "%20");
        return groupsEscaped && isGroup(placeholder)
                ? TWICE_ESCAPED.matcher(escaped.replace("%2B", "+")).replaceAll("%")
                : escaped;
    }

    /** Between quotes a value is part of that string; elsewhere it is a JSON value of its own. */
    private String inJson(String before, String placeholder) {
        String value = value(placeholder);
        String quoted = Json.write(value);
        boolean inString = JSON_ESCAPE
                                .matcher(before)
                                .replaceAll("")
                                .chars()
                                .filter(c -> c == '"')
                                .count()
                        % 2
                == 1;
        if (inString) return quoted.substring(1, quoted.length() - 1);
        return JSON_LITERAL.matcher(value).matches() ? value : quoted;
    }

    private String value(String placeholder) {
        if (isGroup(placeholder)) return groups.get(Integer.parseInt(placeholder));
        Optional<String> value = placeholder.startsWith(Template.PARENT)
                ? Optional.of(parent.path(placeholder.substring(Template.PARENT.length())))
                        .filter(field -> field.isValueNode() && !field.isNull())
                        .map(JsonNode::asString)
                : scope.select(new Selector(placeholder)).stream().findFirst().map(DocumentPart::text);
        return value.filter(text -> !text.isEmpty())
                .orElseThrow(() -> new UnreadableException("{" + placeholder + "} has no value"));
    }

    private static boolean isGroup(String placeholder) {
        return Character.isDigit(placeholder.charAt(0));
    }
}
