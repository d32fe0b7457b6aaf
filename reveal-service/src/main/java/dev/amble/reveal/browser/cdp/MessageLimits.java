package dev.amble.reveal.browser.cdp;

/**
 * The memory that a DevTools message is charged in the {@link dev.amble.reveal.limit.Budget}. The largest messages are
 * page snapshots.
 */
final class MessageLimits {
    /** A buffer that doubles, and the text made from it. */
    static final int COPIES_TO_RECEIVE = 2;

    /** The parser's characters, of two bytes each, and the strings made from them. */
    static final int COPIES_TO_PARSE = 3;

    static final String TOO_LONG = "larger than %d MB as the browser sends it".formatted(Wire.LARGEST_MESSAGE >> 20);

    private MessageLimits() {}
}
