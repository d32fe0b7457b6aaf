package dev.amble.reveal.browser.traffic;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Reply;
import dev.amble.reveal.browser.cdp.BrowserException;
import java.util.Optional;
import java.util.Set;

/** Decides how a failed request affects its render. */
final class ReplyFailures {
    private ReplyFailures() {}

    /** A 404 or 400 is no failure, because many feeds end with one. */
    static boolean isFailure(Reply reply) {
        return !(reply instanceof Reply.Answered answer)
                || answer.status() >= 500
                || Set.of(401, 403, 408, 429).contains(answer.status());
    }

    /** A deferred request defers the render, unless it is for a third-party host that is closed or blocked. */
    static Optional<BrowserException> ending(Reply.Unanswered reply, boolean ownSite) {
        Reason why = reply.why();
        Outcome outcome = reply.outcome();
        if (outcome instanceof Outcome.Deferred || outcome instanceof Outcome.Halted) {
            boolean ofTheHost = why.cause() == Reason.Cause.HOST_CLOSED || why.cause() == Reason.Cause.HOST_BLOCKED;
            return ownSite || !ofTheHost ? Optional.of(BrowserException.waiting(why, outcome)) : Optional.empty();
        }
        boolean lost = why.cause() == Reason.Cause.LOST;
        return lost && ownSite ? Optional.of(BrowserException.crashed(why.detail())) : Optional.empty();
    }
}
