package dev.amble.common.job;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSONPath when it starts with {@code $}; otherwise CSS with an optional {@code @attribute}. */
public record Selector(@JsonValue String text) {
    private static final Pattern ATTRIBUTE = Pattern.compile("(?<!\\\\)@([\\w:.-]+)$");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Selector {
        text = text.strip();
    }

    public boolean isJsonPath() {
        return text.startsWith("$");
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
