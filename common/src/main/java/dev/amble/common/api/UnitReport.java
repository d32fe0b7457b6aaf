package dev.amble.common.api;

import org.jspecify.annotations.Nullable;

/** The results for one seed of a run. {@code candidates} counts the links, pictures or entries that were found. */
public record UnitReport(
        long unit,
        String seed,
        String state,
        long saved,
        long unchanged,
        long skipped,
        long invalid,
        long requests,
        long candidates,
        @Nullable String stopReason,
        Timing timing) {}
