package dev.amble.common.job;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.amble.common.Internal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * JSONPath when it starts with {@code $}; otherwise CSS with an optional {@code @attribute}, which a JSONPath may follow.
 */
public record Selector(@JsonValue String text) {
    private static final Pattern ATTRIBUTE = Pattern.compile("(?<!\\\\)@([\\w:.-]+)$");

    private static final Pattern THEN_JSON = Pattern.compile("\\s\\$(?=[.\\[]|$)");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Selector {
        text = text.strip();
    }

    public boolean isJsonPath() {
        return text.startsWith("$");
    }

    /** For {@code script#data $.items}, its CSS and then its JSONPath; else only this selector. */
    @Internal
    public List<Selector> steps() {
        Matcher path = THEN_JSON.matcher(text);
        return text.indexOf('$') > 0 && path.find()
                ? List.of(new Selector(text.substring(0, path.start())), new Selector(text.substring(path.start())))
                : List.of(this);
    }

    /** Empty for the entry itself, which is written as {@code .} or as a bare attribute. */
    public String css() {
        String css = ATTRIBUTE.matcher(text).replaceFirst("").strip();
        return css.equals(".") ? "" : css;
    }

    public Optional<String> attribute() {
        Matcher attribute = ATTRIBUTE.matcher(text);
        return attribute.find() ? Optional.of(attribute.group(1)) : Optional.empty();
    }

    @Override
    public String toString() {
        return text;
    }
}
