package dev.amble.cli.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;

/** A file that a command touches before it uses the stack, so that an idle stack does not stop just then. */
final class UseMarker {
    private static final String FILE = "wanted";

    private UseMarker() {}

    static void mark(Home home) {
        try {
            Files.writeString(home.file(FILE), "\n");
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    static Instant last(Home home) {
        return Instant.ofEpochMilli(home.file(FILE).toFile().lastModified());
    }
}
