package dev.amble.cli.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;

/** A command's word that it is about to use the stack, so that an idle one does not stop under it. */
final class Wanted {
    private static final String FILE = "wanted";

    private Wanted() {}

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
