package dev.amble.reveal.browser.traffic;

import dev.amble.common.message.Reason;
import dev.amble.common.message.Reply;
import dev.amble.reveal.browser.cdp.BrowserException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/** What it means for a render that one of its requests was not answered as the page hoped. */
final class Refusals {
    private static final Duration SECOND_LOOK = Duration.ofSeconds(30);

    private Refusals() {}

    /** Many feeds end in a 404 or a 400, so those are answers. */
    static boolean isFailure(Reply reply) {
        return !(reply instanceof Reply.Answered answer)
                || answer.status() >= 500
                || Set.of(401, 403, 408, 429).contains(answer.status());
    }

    /** @param vital whether the page cannot be expected to do without the request */
    static Optional<BrowserException> deferral(Reply.Unanswered reply, boolean vital, Instant now) {
        Reason why = reply.why();
        return switch (why.cause()) {
            case RUN_STOPPED -> Optional.of(BrowserException.deferred(now, why));
            case HOST_CLOSED, PACE ->
                vital ? Optional.of(BrowserException.deferred(now.plus(SECOND_LOOK), why)) : Optional.empty();
            default -> Optional.empty();
        };
    }
}
