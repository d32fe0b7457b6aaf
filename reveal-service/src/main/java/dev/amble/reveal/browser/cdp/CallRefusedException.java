package dev.amble.reveal.browser.cdp;

/** The browser answered a call with an error, for example because the page has since navigated away. */
public final class CallRefusedException extends RuntimeException {
    CallRefusedException(String message) {
        super(message);
    }
}
