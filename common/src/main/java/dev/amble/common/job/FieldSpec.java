package dev.amble.common.job;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One value of a record.
 *
 * @param fromList read it from the entry, although that has a page of its own
 * @param many every match, as an array
 * @param regex cuts the value out of the text: its first group, or else the whole match
 * @param pattern must occur in the value
 */
public record FieldSpec(
        String name,
        Selector select,
        Type type,
        boolean fromList,
        boolean many,
        boolean required,
        @Nullable String regex,
        @Nullable String pattern,
        @Nullable BigDecimal min,
        @Nullable BigDecimal max,
        @Nullable String dateFormat) {

    public enum Type {
        TEXT,
        INTEGER,
        NUMBER,
        BOOLEAN,
        DATE,
        DATETIME,
        URL,
        HTML,
        /** Text that keeps its paragraphs and line breaks. */
        MULTILINE,
        FILE,
        IMAGE
    }
}
