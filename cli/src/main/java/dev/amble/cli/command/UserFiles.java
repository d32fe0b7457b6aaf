package dev.amble.cli.command;

import static java.util.Objects.requireNonNull;

import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Terminal;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.JobFile;
import dev.amble.common.job.Seeds;
import dev.amble.common.job.TextFile;
import dev.amble.common.out.OutFolder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.node.ObjectNode;

/** The files and folders that a command line names. */
final class UserFiles {
    /** In an out folder's name, stands for the run's id. */
    static final String RUN = "{run}";

    private UserFiles() {}

    /** {@code -} is standard input. */
    static String read(String name, Terminal terminal) {
        return read(name, words -> terminal.say(called(name) + ": " + words));
    }

    /** Cookies are secret, so no message quotes the file. */
    static String cookies(String name) {
        return read(name, doubt -> {});
    }

    private static String read(String name, Consumer<String> doubt) {
        try {
            if (name.equals("-")) return TextFile.read(System.in, doubt);
            if (Files.isDirectory(path(name))) throw Failure.usage(name + " is a folder, and a file is wanted");
            return TextFile.read(Files.newInputStream(path(name)), doubt);
        } catch (InvalidJobException e) {
            throw mistakeIn(name, e);
        } catch (NoSuchFileException e) {
            throw Failure.usage("there is no file " + name);
        } catch (IOException e) {
            throw Failure.usage("cannot read " + name + ": "
                    + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
        }
    }

    /** The document to post for a job file, with the flags overriding its keys. */
    static ObjectNode job(String file, ObjectNode flags, Terminal terminal) {
        String text = read(file, terminal);
        try {
            Path folder = requireNonNull(path(file).getParent());
            return JobFile.resolve(text, folder, System::getenv, flags, Clock.systemUTC());
        } catch (InvalidJobException e) {
            throw mistakeIn(file, e);
        }
    }

    static List<String> seeds(String file, Terminal terminal) {
        try {
            return Seeds.read(read(file, terminal));
        } catch (InvalidJobException e) {
            throw mistakeIn(file, e);
        }
    }

    private static Failure mistakeIn(String file, InvalidJobException mistake) {
        return Failure.usage(called(file) + ": " + mistake.getMessage());
    }

    private static String called(String file) {
        return file.equals("-") ? "standard input" : file;
    }

    /** Absolute. A shell leaves the tilde of {@code --out=~/photos} alone. */
    static Path path(String name) {
        try {
            String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
            return Path.of(name.startsWith("~/") ? home + name.substring(1) : name)
                    .toAbsolutePath();
        } catch (InvalidPathException e) {
            throw Failure.usage(
                    name + " cannot name a file here; under a UTF-8 locale, such as LC_ALL=C.UTF-8, it may");
        }
    }

    /** In UTF-8, and in place, so that a file keeps its permissions and links. */
    static void write(Path file, String text) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            Files.writeString(file, text);
        } catch (IOException e) {
            throw Failure.of("cannot write " + shown(file) + ": "
                    + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
        }
    }

    static Path writableFolder(String name) {
        if (name.isBlank()) throw Failure.usage("--out is empty; name a folder");
        Path folder = path(name);
        try {
            OutFolder.check(folder);
            return folder;
        } catch (IOException e) {
            throw Failure.usage(OutFolder.explain(Path.of(name), e));
        }
    }

    /** Relative to the working folder, where it lies below it. */
    static String shown(Path path) {
        Path here = path("").normalize();
        Path there = path.normalize();
        return (there.startsWith(here) && !there.equals(here) ? here.relativize(there) : there).toString();
    }
}
