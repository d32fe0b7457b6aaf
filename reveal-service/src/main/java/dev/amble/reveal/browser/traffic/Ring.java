package dev.amble.reveal.browser.traffic;

import dev.amble.common.message.Found;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** A render's connection to the other services: it sends requests to the fetchers and results to the frontier. */
public interface Ring {
    /** Has the host's fetcher make a request. Always completes normally, at the latest some time after the deadline. */
    CompletableFuture<Reply> fetch(
            UUID render, Request request, Map<String, String> headers, Terms terms, Instant deadline);

    /** Returns once Kafka has acknowledged the message. */
    void report(Found found);
}
