package dev.amble.cli.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The installed files that this Amble runs from. {@code bin/amble} names their folder; a bare class path has none. */
final class Distribution {
    private Distribution() {}

    static Optional<Path> file(String name) {
        return Optional.ofNullable(System.getProperty("amble.distribution"))
                .map(root -> Path.of(root, name))
                .filter(Files::exists);
    }

    /** Runs this same Amble again, with the options for a stack. */
    static List<String> command() {
        return file("bin/amble")
                .map(script -> List.of("/bin/sh", script.toString()))
                .orElseGet(Distribution::bareJvm);
    }

    private static List<String> bareJvm() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(System.getenv().getOrDefault("AMBLE_OPTS", "").split("\\s+")));
        command.removeIf(String::isEmpty);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.amble.cli.Amble"));
        return command;
    }
}
