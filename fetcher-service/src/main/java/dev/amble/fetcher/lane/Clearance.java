package dev.amble.fetcher.lane;

/** The answer to a request that is connected and ready to be written. */
public sealed interface Clearance {
    /** Write it and call {@link Pacer#started}, before anything else touches the pacer. */
    record Go() implements Clearance {}

    record Wait(long nanos) implements Clearance {}

    /** Write nothing, and put it back. */
    record Refused() implements Clearance {}
}
