package dev.amble.reveal.browser.traffic;

import dev.amble.common.message.Found;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** The rest of Amble, as a render sees it. */
public interface Ring {
    /** Has the host's fetcher make a request. Always completes normally, at the latest some time after the deadline. */
    CompletableFuture<Reply> fetch(
            UUID render, Request request, Map<String, String> headers, Terms terms, Instant deadline);

    /** Returns once the frontier is sure to hear of it. */
    void report(Found found);
}
