package dev.amble.common.api;

import com.fasterxml.jackson.annotation.JsonProperty;

/**
 * Where the time went, in seconds. {@code network}, {@code waiting}, {@code scroll} and {@code reveal} are shares of
 * the wall clock, and add up to {@code seconds}.
 *
 * @param summedNetwork summed over parallel requests, so it may exceed {@code seconds}
 * @param summedQueue the time that requests waited in their hosts' queues, summed likewise
 * @param least the shortest time that the spacing rule allowed for these requests, on the slowest host
 */
public record Timing(
        double seconds,
        double network,
        @JsonProperty("wait") double waiting,
        double scroll,
        double reveal,
        double summedNetwork,
        double summedQueue,
        double least) {}
