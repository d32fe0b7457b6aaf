package dev.amble.reveal.browser.cdp;

/** The browser answered a call with an error, as it does when the page that was asked has gone meanwhile. */
public final class CallRefusedException extends RuntimeException {
    CallRefusedException(String message) {
        super(message);
    }
}
