package dev.amble.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Files for tests, without checked exceptions. */
public final class Scratch {
    private Scratch() {}

    static Path folder() {
        try {
            return Files.createTempDirectory("amble-e2e-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sorted, and empty if there is no such folder. */
    public static List<Path> filesIn(Path folder) {
        return Stream.ofNullable(folder.toFile().list())
                .flatMap(Stream::of)
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    static void delete(Path folder) {
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
