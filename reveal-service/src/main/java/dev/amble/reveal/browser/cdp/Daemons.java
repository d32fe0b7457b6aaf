package dev.amble.reveal.browser.cdp;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the service from ending. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return work -> {
            var thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
