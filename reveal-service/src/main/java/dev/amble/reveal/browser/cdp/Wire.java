package dev.amble.reveal.browser.cdp;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Carries whole messages to and from a browser. */
public interface Wire {
    /** In bytes or characters. It bounds what one page can make this process hold. */
    int LARGEST_MESSAGE = 48 * 1024 * 1024;

    /** Starts handing over what arrives, from one thread at a time. */
    void open(Consumer<String> received, Runnable lost);

    /** May block. It is called from one thread. */
    void send(String message) throws IOException;

    void close();

    /** The limit that a message went past, as a phrase, if that is why the wire was lost. */
    default Optional<String> overLimit() {
        return Optional.empty();
    }
}
