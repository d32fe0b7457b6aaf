package dev.amble.reveal.browser.cdp;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;

/** Ends a render early, and carries the outcome to report to the frontier. */
public final class BrowserException extends RuntimeException {
    private final transient Outcome outcome;

    private BrowserException(String detail, Outcome outcome) {
        super(detail);
        this.outcome = outcome;
    }

    /** {@code detail} says how to get a browser. */
    public static BrowserException missing(String detail) {
        return new BrowserException(detail, Outcome.Failed.forGood(Reason.Cause.NO_BROWSER, detail));
    }

    /** A failure that is retried. */
    public static BrowserException crashed(String detail) {
        return new BrowserException(detail, Outcome.Failed.forNow(Reason.Cause.BROWSER, detail));
    }

    /** A failure that is not retried, because it would recur at the same cost, as after a hang. */
    public static BrowserException hopeless(String detail) {
        return new BrowserException(detail, Outcome.Failed.forGood(Reason.Cause.BROWSER, detail));
    }

    /** {@code outcome} defers or halts the render, without using up a retry. */
    public static BrowserException waiting(Reason why, Outcome outcome) {
        return new BrowserException(why.detail(), outcome);
    }

    public Outcome outcome() {
        return outcome;
    }
}
