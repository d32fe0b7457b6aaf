package dev.amble.cli.stack;

import java.util.Locale;
import org.springframework.boot.builder.SpringApplicationBuilder;

/** The three services. */
enum Service {
    FRONTIER("dev.amble.frontier.FrontierApplication"),
    FETCHER("dev.amble.fetcher.FetcherApplication"),
    REVEAL("dev.amble.reveal.RevealApplication");

    private final String application;

    Service(String application) {
        this.application = application;
    }

    SpringApplicationBuilder builder() {
        try {
            return (SpringApplicationBuilder)
                    Class.forName(application).getMethod("builder").invoke(null);
        } catch (ReflectiveOperationException e) {
            throw new StackException("This build has no " + this + " service.", e);
        }
    }

    /** As users type it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
