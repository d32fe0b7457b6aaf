package dev.amble.common.message;

import org.jspecify.annotations.Nullable;

/** A selector's result for {@code amble check}: the number of nodes, the first one's text, and the parsed value. */
public record Match(
        String key,
        String selector,
        int count,
        @Nullable String text,
        @Nullable String value) {}
