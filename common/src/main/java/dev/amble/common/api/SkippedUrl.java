package dev.amble.common.api;

import java.time.Instant;

/** A URL that a run gave up. */
public record SkippedUrl(String url, String cause, String reason, Instant skippedAt) {}
