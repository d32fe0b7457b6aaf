package dev.amble.common.message;

import org.jspecify.annotations.Nullable;

/** What a selector found, for {@code amble check}: how many nodes, the first one's text, and what was made of it. */
public record Match(
        String key,
        String selector,
        int count,
        @Nullable String text,
        @Nullable String value) {}
