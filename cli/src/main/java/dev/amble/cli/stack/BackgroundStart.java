package dev.amble.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.cli.stack.HomeLock.State;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Starts the local stack in the background unless another process does, and waits until it is ready. */
final class BackgroundStart {
    /**
     * A new session shields the stack from the terminal's Ctrl-C. macOS has no setsid, but job control has the same
     * effect.
     */
    private static final String DETACHED =
            "if command -v setsid >/dev/null; then exec setsid \"$@\"; fi; set -m; nohup \"$@\" & wait $!";

    private final Home home;
    private final Consumer<String> say;
    private final Path output;
    private @Nullable Process started;

    BackgroundStart(Home home, Consumer<String> say) {
        this.home = home;
        this.say = say;
        this.output = home.file("logs/start.log");
    }

    Endpoints await() {
        say.accept(
                HomeLock.of(home) == State.VACANT
                        ? "Starting the local stack in the background. It stops when idle, or with `amble down`."
                        : "Waiting for the local stack.");
        // A file lock keeps other processes out, but not other threads.
        synchronized (BackgroundStart.class) {
            try (FileChannel file = FileChannel.open(
                            home.file("start.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    FileLock unused = file.lock()) {
                if (!Polling.until(LocalStack.LONGEST_START, this::serving)) {
                    throw new StackException(
                            "The local stack has not started in %d minutes. See %s, and try `amble down`."
                                    .formatted(LocalStack.LONGEST_START.toMinutes(), home.log()));
                }
            } catch (IOException e) {
                throw home.unusable(e);
            }
        }
        UseMarker.mark(home);
        return new Wiring(home).endpoints();
    }

    private boolean serving() {
        boolean ended = started != null && !started.isAlive();
        State state = HomeLock.of(home);
        if (state != State.VACANT) return state == State.SERVING;
        if (ended) throw new StackException(lastWords());
        if (started == null) started = spawn();
        return false;
    }

    private Process spawn() {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", DETACHED, "amble"));
        command.addAll(Distribution.command());
        command.addAll(List.of("up", "--on-demand"));
        var process = new ProcessBuilder(command)
                .redirectInput(new File("/dev/null"))
                .redirectOutput(output.toFile())
                .redirectErrorStream(true);
        process.environment().put("AMBLE_HOME", home.root().toString());
        try {
            return process.start();
        } catch (IOException e) {
            throw new StackException("Cannot start the local stack: " + e.getMessage(), e);
        }
    }

    private String lastWords() {
        try {
            String words = new String(Files.readAllBytes(output), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("\t"))
                    .limit(3)
                    .map(line -> line.replaceFirst("^amble: ", ""))
                    .collect(Collectors.joining(" "));
            return words.isEmpty() ? "The local stack was stopped while it started. See " + home.log() + "." : words;
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }
}
