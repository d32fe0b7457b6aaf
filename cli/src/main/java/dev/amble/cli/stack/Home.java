package dev.amble.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** The folder in which a local stack keeps all its data. Only the owner can read the files created in it. */
public record Home(Path root) {
    public Home {
        root = root.toAbsolutePath().normalize();
    }

    /** {@code AMBLE_HOME}, or else {@code ~/.amble}. */
    public static Home fromEnvironment() {
        String named = System.getenv().getOrDefault("AMBLE_HOME", "");
        String folder = named.isBlank() ? "~/.amble" : named;
        // No shell expands a tilde that was quoted or came from a unit file.
        return new Home(folder.startsWith("~/") ? userHome().resolve(folder.substring(2)) : Path.of(folder));
    }

    static Path userHome() {
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    }

    public Path log() {
        return root.resolve("logs/amble.log");
    }

    public Path bodies() {
        return folder("bodies");
    }

    Path file(String name) {
        return root.resolve(name);
    }

    Home create() {
        folder("");
        if (!Files.isWritable(root)) throw unusable(new AccessDeniedException(root.toString()));
        folder("logs");
        return this;
    }

    /** Makes the folder if it is missing. */
    Path folder(String name) {
        try {
            if (Files.isDirectory(file(name))) return file(name);
            return Files.createDirectories(
                    file(name), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** Empty if there is no such file. */
    Properties read(String name) {
        var properties = new Properties();
        try (InputStream in = Files.newInputStream(file(name))) {
            properties.load(in);
            return properties;
        } catch (NoSuchFileException e) {
            return properties;
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    void write(String name, Map<String, String> values) {
        var properties = new Properties();
        properties.putAll(values);
        try {
            var bytes = new ByteArrayOutputStream();
            properties.store(bytes, null);
            write(name, bytes.toString(UTF_8));
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    /** Writes atomically, also across a power cut. The temporary file is owner-only from its creation. */
    void write(String name, String text) {
        try {
            Path draft = Files.createTempFile(root, ".draft", "");
            Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file(name), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unusable(e);
        }
    }

    StackException unusable(IOException cause) {
        String why = cause.getMessage();
        if (cause instanceof AccessDeniedException) why = "no permission for " + why;
        if (cause instanceof FileAlreadyExistsException) why += " is not a folder";
        if (cause instanceof NoSuchFileException) why += " cannot be made or found";
        return new StackException(
                "Cannot use %s as Amble's home (%s). Set AMBLE_HOME to a folder of your own.".formatted(root, why),
                cause);
    }

    static void delete(Path tree) throws IOException {
        if (!Files.exists(tree)) return;
        try (Stream<Path> files = Files.walk(tree)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
