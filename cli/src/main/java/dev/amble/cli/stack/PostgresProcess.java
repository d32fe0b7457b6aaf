package dev.amble.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/** The PostgreSQL server process of a home, whichever stack started it. */
final class PostgresProcess {
    private static final Duration LONGEST_STOP = Duration.ofSeconds(30);

    private final Home home;
    private final Path data;

    PostgresProcess(Home home) {
        this.home = home;
        this.data = home.file("postgres/data");
    }

    /** A command-line option that identifies the process. No zombie, reused pid or copy of the home has it. */
    String identifyingOption() {
        try {
            Object inode = Files.readAttributes(data, BasicFileAttributes.class).fileKey();
            return "--cluster_name=amble-%08x".formatted(Objects.hashCode(inode));
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    Optional<ProcessHandle> process() {
        try {
            return new String(Files.readAllBytes(pidFile()), UTF_8)
                    .lines()
                    .findFirst()
                    .filter(pid -> pid.matches("\\d{1,9}"))
                    .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                    .filter(this::wearsBadge);
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    /** A fast shutdown, or failing that an immediate one (PostgreSQL manual, "Shutting Down the Server"). */
    void stop() {
        process().ifPresent(process -> {
            if (!endsOn("INT", process) && !endsOn("QUIT", process)) {
                throw new StackException(
                        "PostgreSQL (process %d) does not stop. End it with `kill -9 %1$d`.".formatted(process.pid()));
            }
        });
        try {
            // PostgreSQL would take any process with that pid for a running server. Its shared memory check still
            // applies.
            Files.deleteIfExists(pidFile());
        } catch (IOException e) {
            throw home.unusable(e);
        }
    }

    private boolean endsOn(String signal, ProcessHandle process) {
        ExternalProgram.run("/bin/sh", "-c", "kill -s " + signal + " " + process.pid());
        return Polling.until(LONGEST_STOP, () -> !wearsBadge(process));
    }

    private boolean wearsBadge(ProcessHandle process) {
        return process.info().commandLine().orElse("").contains(identifyingOption());
    }

    private Path pidFile() {
        return data.resolve("postmaster.pid");
    }
}
