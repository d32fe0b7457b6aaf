package dev.amble.reveal.browser.cdp;

import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** A DevTools transport: carries whole messages to and from a browser. */
public interface Wire {
    /** In bytes or characters. It bounds what one page can make this process hold. */
    int LARGEST_MESSAGE = 48 * 1024 * 1024;

    /** Starts delivering incoming messages, from one thread at a time. */
    void open(Consumer<String> received, Runnable lost);

    /** May block. It is called from one thread. */
    void send(String message) throws IOException;

    void close();

    /** If the connection was dropped because a message exceeded a limit, a phrase that names the limit. */
    default Optional<String> overLimit() {
        return Optional.empty();
    }
}
