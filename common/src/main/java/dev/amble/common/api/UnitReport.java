package dev.amble.common.api;

import org.jspecify.annotations.Nullable;

/** One seed's share of a run. {@code candidates} are the links, pictures or entries that it met. */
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
