package dev.amble.reveal.browser.tab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;

/** Amble's own scripts, which run in every document before the page's and give it {@link #API}. */
final class PageScripts {
    static final String API = "window[Symbol.for('amble')]";

    static final String SOURCE = Stream.of("guard", "watch", "tree", "serialise", "scroll", "click")
            .map(PageScripts::read)
            .collect(Collectors.joining("\n", "(() => {\n'use strict';\nconst amble = " + API + " = {};\n", "})();"));

    private PageScripts() {}

    private static String read(String name) {
        try {
            return new ClassPathResource(name + ".js", PageScripts.class).getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
