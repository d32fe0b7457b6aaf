package dev.amble.common.api;

import dev.amble.common.Internal;
import java.time.Instant;

/**
 * A URL that a run saw and, by a rule, did not take.
 *
 * @param page where it was first seen
 */
@Internal
public record LeftOutUrl(String url, String page, String rule, String reason, Instant leftOutAt) {}
