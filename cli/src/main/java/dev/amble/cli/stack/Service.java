package dev.amble.cli.stack;

import java.util.Locale;

/** The three services. Every command loads this, so it names none of their classes. */
enum Service {
    FRONTIER,
    FETCHER,
    REVEAL;

    /** As users type it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
