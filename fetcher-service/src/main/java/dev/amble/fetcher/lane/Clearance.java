package dev.amble.fetcher.lane;

/** The pacer's decision on a request that is connected and ready to be written. */
public sealed interface Clearance {
    /** Write the request and call {@link Pacer#started}, without releasing the pacer's lock in between. */
    record Go() implements Clearance {}

    record Wait(long nanos) implements Clearance {}

    /** Write nothing, and call {@link Pacer#putBack}. */
    record Refused() implements Clearance {}
}
