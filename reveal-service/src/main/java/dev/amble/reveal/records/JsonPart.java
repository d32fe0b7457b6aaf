package dev.amble.reveal.records;

import static java.util.Objects.requireNonNullElse;

import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.JsonPathException;
import dev.amble.common.job.Selector;
import dev.amble.common.text.Json;
import dev.amble.reveal.html.MarkupParser;
import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.MeteredText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/** A JSON value, as maps, lists and scalars; or the text of an attribute. */
record JsonPart(Object value) implements DocumentPart {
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

    static boolean namesOneValue(Selector selector) {
        return selector.isJsonPath() && JsonPath.isPathDefinite(selector.text());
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
    public List<DocumentPart> members() {
        return value instanceof List<?> array
                ? array.stream()
                        .filter(Objects::nonNull)
                        .<DocumentPart>map(JsonPart::new)
                        .toList()
                : List.of(this);
    }
}
