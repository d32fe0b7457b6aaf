package dev.amble.reveal.browser.cdp;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;

/** Ends a render before its goal is reached, with the outcome that the frontier is told. */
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

    /** Another try may succeed. */
    public static BrowserException crashed(String detail) {
        return new BrowserException(detail, Outcome.Failed.forNow(Reason.Cause.BROWSER, detail));
    }

    /** As after a hang, another try would only cost as much again. */
    public static BrowserException hopeless(String detail) {
        return new BrowserException(detail, Outcome.Failed.forGood(Reason.Cause.BROWSER, detail));
    }

    /** {@code outcome} defers or halts the render, at no cost to its page. */
    public static BrowserException waiting(Reason why, Outcome outcome) {
        return new BrowserException(why.detail(), outcome);
    }

    public Outcome outcome() {
        return outcome;
    }
}
