package dev.amble.reveal.records;

import static java.util.Objects.requireNonNullElse;

import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.JsonPathException;
import dev.amble.common.Internal;
import dev.amble.common.job.FieldSpec;
import dev.amble.common.job.Selector;
import dev.amble.common.text.Json;
import dev.amble.reveal.html.MarkupParser;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.MeteredText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/** A JSON value, as maps, lists and scalars; or the text of an attribute. */
@Internal
public record JsonPart(Object value) implements DocumentPart {
    private static final Pattern OPENING = Pattern.compile("(?:^|[=(])\\s*+(?=\\{\\s*+\"|\\[\\s*+[{\"])");
    private static final int MOST_IN_A_SCRIPT = 20;
    private static final ObjectReader LEADING_VALUE =
            Json.MAPPER.readerFor(Object.class).without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** What some endpoints put before their JSON, so that it cannot be run as a script. */
    private static final Pattern GUARD = Pattern.compile("^\\uFEFF?(\\)]}',?|for ?\\(;;\\);|while ?\\(1\\);)?");

    /** Written out, a larger exponent would fill the memory. */
    private static final int LARGEST_SCALE = 100;

    static JsonPart parse(String json) {
        try {
            return new JsonPart(requireNonNullElse(
                    Json.MAPPER.readValue(new MeteredText(GUARD.matcher(json).replaceFirst("")), Object.class),
                    Map.of()));
        } catch (StreamConstraintsException e) {
            throw new UnreadableException(
                    "met JSON that is nested more than 500 deep, or has a number or a name of absurd length");
        } catch (JacksonException e) {
            throw new UnreadableException("needs JSON, but met " + EntryProblems.quote(json));
        }
    }

    /** The JSON that a script is, or assigns, or passes to a function. */
    public static List<JsonPart> within(String script) {
        List<JsonPart> values = new ArrayList<>();
        OPENING.matcher(script)
                .results()
                .limit(MOST_IN_A_SCRIPT)
                .forEach(opening -> leading(script.substring(opening.end())).ifPresent(values::add));
        return values;
    }

    private static Optional<JsonPart> leading(String code) {
        try {
            return Optional.of(new JsonPart(LEADING_VALUE.readValue(new MeteredText(code))));
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    static boolean namesOneValue(Selector selector) {
        Selector last = selector.steps().get(selector.steps().size() - 1);
        return last.isJsonPath() && JsonPath.isPathDefinite(last.text());
    }

    @Override
    public List<DocumentPart> select(Selector selector) {
        if (!selector.isJsonPath()) return selectInText(selector);
        if (selector.text().equals("$")) return List.of(this);
        try {
            JsonPath path = JsonPath.compile(selector.text());
            Object found = JsonPaths.read(path, selector.text(), value);
            return found == null
                    ? List.of()
                    : path.isDefinite() ? List.of(new JsonPart(found)) : new JsonPart(found).members();
        } catch (JsonPathException e) {
            return List.of();
        }
    }

    /** A JSON string may hold HTML. */
    private List<DocumentPart> selectInText(Selector css) {
        if (!(value instanceof String html)) {
            throw new UnreadableException("is CSS, but the entry is JSON; write a JSONPath, such as $.title");
        }
        return Budget.within(
                () -> new ElementPart(MarkupParser.html("<body>" + html, "").body()).select(css));
    }

    @Override
    public String text() {
        if (value instanceof Map) throw new UnreadableException("found a JSON object, not a value");
        if (value instanceof List) throw new UnreadableException("found a JSON array, not a value; add many: true");
        return value instanceof BigDecimal number && Math.abs((long) number.scale()) <= LARGEST_SCALE
                ? number.toPlainString()
                : value.toString();
    }

    @Override
    public String text(FieldSpec.Type type) {
        return type == FieldSpec.Type.MULTILINE ? Paragraphs.of(text()) : text();
    }

    @Override
    public List<DocumentPart> members() {
        return value instanceof List<?> array
                ? array.stream()
                        .filter(Objects::nonNull)
                        .<DocumentPart>map(JsonPart::new)
                        .toList()
                : List.of(this);
    }
}
