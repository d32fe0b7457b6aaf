package dev.amble.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A process that a test started. */
public final class Child implements AutoCloseable {
    static final List<String> QUICK_JVM = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    private static final int LONGEST_LOG = 1 << 20;

    /** How it ended. An assertion on it shows all three. */
    public record Result(int exit, String out, String err) {
        /** What {@code --json} printed. */
        public RunSummary summary() {
            assertThat(out).as("JSON on standard output of %s", this).startsWith("{");
            return Json.read(out, RunSummary.class);
        }

        public Result succeeded() {
            assertThat(exit).as("exit status of %s", this).isZero();
            return this;
        }
    }

    private final String name;
    private final Process process;
    private final Path out;
    private final Path err;

    private Child(String name, Process process, Path out, Path err) {
        this.name = name;
        this.process = process;
        this.out = out;
        this.err = err;
    }

    /** It inherits none of the developer's own settings for Amble, Spring or AWS, but for where programs are. */
    public static Child start(Path directory, Map<String, String> variables, List<String> command) {
        try {
            Path out = Files.createTempFile(directory, ".out", "");
            Path err = Files.createTempFile(directory, ".err", "");
            var process = new ProcessBuilder(command)
                    .directory(directory.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile());
            process.environment()
                    .keySet()
                    .removeIf(name -> name.matches("(AMBLE_(?!CHROMIUM|POSTGRES)|SPRING_|AWS_|JAVA_TOOL_).*"));
            process.environment().put("LC_ALL", "C.UTF-8");
            process.environment().putAll(variables);
            return new Child(nameOf(command), process.start(), out, err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> java(Object... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(QUICK_JVM);
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }

    /** Runs a class of the tests in a JVM of its own. */
    public static List<String> main(Class<?> program, Object... arguments) {
        List<String> command = java("-Xmx512m", "-cp", System.getProperty("java.class.path"), program.getName());
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return command;
    }

    private static String nameOf(List<String> command) {
        return String.join(" ", command).replaceFirst(".*/bin/amble ", "");
    }

    /** Its arguments, and the end of its output. */
    String log() {
        String output = output();
        return "=== %s (process %d)%n%s%n"
                .formatted(name, pid(), output.substring(Math.max(0, output.length() - LONGEST_LOG)));
    }

    public long pid() {
        return process.pid();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Standard output and then standard error, so far. */
    public String output() {
        return Scratch.read(out) + Scratch.read(err);
    }

    public Child awaitOutput(String text) {
        await().atMost(Installation.PATIENCE).until(() -> !isAlive() || output().contains(text));
        assertThat(output()).contains(text);
        return this;
    }

    /** Gives it all of its standard input. */
    public Child type(String text) {
        try (OutputStream in = process.getOutputStream()) {
            in.write(text.getBytes(UTF_8));
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Such as INT, TERM, KILL, STOP or CONT. */
    public Child signal(String name) {
        try {
            new ProcessBuilder("sh", "-c", "kill -s " + name + " " + pid())
                    .start()
                    .onExit()
                    .join();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Result finish() {
        type("");
        await().atMost(Installation.PATIENCE)
                .pollDelay(Duration.ZERO)
                .untilAsserted(() -> assertThat(isAlive())
                        .as(() -> "still running, after: " + output())
                        .isFalse());
        return new Result(process.exitValue(), Scratch.read(out), Scratch.read(err));
    }

    /** Asks it to end, so that it takes its own children along, and then insists. */
    @Override
    public void close() {
        if (!isAlive()) return;
        signal("CONT").process.destroy();
        process.onExit().completeOnTimeout(process, 20, TimeUnit.SECONDS).join().destroyForcibly();
    }
}
