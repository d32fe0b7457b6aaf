package dev.amble.fetcher.wire.body;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import java.io.IOException;

/** A response that is rejected without a retry, and does not count against its host's health. */
public final class RefusedBodyException extends IOException {
    private final transient Outcome.Failed failure;

    public RefusedBodyException(Reason.Cause cause, String detail) {
        super(detail);
        failure = Outcome.Failed.forGood(cause, detail);
    }

    public Outcome.Failed failure() {
        return failure;
    }
}
