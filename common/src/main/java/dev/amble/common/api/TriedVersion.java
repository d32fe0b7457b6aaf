package dev.amble.common.api;

import dev.amble.common.Internal;
import org.jspecify.annotations.Nullable;

/**
 * One URL that was tried for a picture's original.
 *
 * @param result what came, where that was no picture
 */
@Internal
public record TriedVersion(
        String url,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable String result) {}
