package dev.amble.reveal.browser.cdp;

import java.util.concurrent.ThreadFactory;

/** Creates named daemon threads, which do not keep the JVM alive. */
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
