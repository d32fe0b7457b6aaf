package dev.amble.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs an external program, and holds its exit status and output. */
record ExternalProgram(int status, String output) {
    static ExternalProgram run(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            process.getOutputStream().close();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new ExternalProgram(process.waitFor(), output.strip());
        } catch (IOException e) {
            return new ExternalProgram(127, String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            throw StackException.interrupted(e);
        }
    }

    static ExternalProgram run(String... command) {
        return run(new ProcessBuilder(command));
    }

    static Stream<Path> onPath(String name) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .map(folder -> Path.of(folder, name).toAbsolutePath())
                .filter(Files::isExecutable);
    }

    boolean succeeded() {
        return status == 0;
    }

    void orFail(String what) {
        if (!succeeded()) throw new StackException(what + ": " + output.replaceAll("\\s+", " "));
    }
}
