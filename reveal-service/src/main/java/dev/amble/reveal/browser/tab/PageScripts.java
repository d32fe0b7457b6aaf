package dev.amble.reveal.browser.tab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/** Amble's own scripts, which run in every document before the page's. */
final class PageScripts {
    /** A JavaScript world apart from the page's, whose libraries may redefine anything in their own. */
    static final String WORLD = "amble";

    /** Gives that world the object {@code amble}, whose functions {@link Tab#ask} calls. */
    static final String IN_OWN_WORLD = "window.amble = {};" + joined("watch", "tree", "serialise", "scroll", "click");

    static final String IN_PAGES_WORLD = joined("guard", "tell");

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
