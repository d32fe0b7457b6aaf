package dev.amble.reveal.browser.tab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/** Amble's own scripts, which run in every document before the page's. */
final class PageScripts {
    /** An isolated JavaScript world, unaffected by whatever the page's libraries redefine. */
    static final String WORLD = "amble";

    /** Defines the object {@code amble} in that world. {@link Tab#ask} calls its functions. */
    static final String IN_OWN_WORLD =
            "window.amble = {};" + joined("watch", "tree", "serialise", "scroll", "click", "rows");

    static final String IN_PAGES_WORLD = joined("guard", "activity");

    private PageScripts() {}

    private static String joined(String... names) {
        return Stream.of(names)
                .map(PageScripts::read)
                .collect(Collectors.joining("\n", "(() => {\n'use strict';\n", "})();"));
    }

    private static String read(String name) {
        try {
            return new ClassPathResource(name + ".js", PageScripts.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
