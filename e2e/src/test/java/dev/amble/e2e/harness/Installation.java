package dev.amble.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.cli.stack.Endpoints;
import dev.amble.common.api.RunSummary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * A whole Amble, used as its users would. Test classes run at once and share one, so each brings its own {@link Site}
 * and job names. A test that kills something, or needs other settings, takes a {@link PrivateStack}.
 *
 * <pre>{@code
 * try (Site site = Site.start().gallery(3)) {
 *     RunSummary run = Installation.shared().run("images", site.url("/"), "--multiplier", 0.5);
 *     assertThat(run.saved()).isEqualTo(3);
 * }
 * }</pre>
 */
public abstract class Installation implements AutoCloseable {
    /** Long enough for a busy machine. Nothing that passes waits for it. */
    public static final Duration PATIENCE = Duration.ofMinutes(4);
    /** The checkout. */
    public static final Path ROOT =
            Path.of(System.getProperty("amble.root", "..")).toAbsolutePath();

    private static Installation shared;

    protected final Path folder = Scratch.folder();

    /** Where the output of its commands and replicas is kept when it is closed. */
    protected final Path logs = ROOT.resolve("e2e/target/stack-logs/" + user() + "-" + folder.getFileName());

    protected final Map<String, String> environment = new HashMap<>();
    private final List<Child> children = new CopyOnWriteArrayList<>();

    /** On Testcontainers' Kafka and Postgres where there is a Docker engine, and else the local stack. */
    public static synchronized Installation shared() {
        if (shared == null) {
            shared = Containers.available() ? Containers.install() : PrivateStack.up();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** The test class that is making this installation. */
    private static String user() {
        return StackWalker.getInstance()
                .walk(frames -> frames.map(frame -> frame.getMethodName().equals("shared")
                                ? "shared"
                                : frame.getClassName().replaceFirst(".*\\.", ""))
                        .filter(name -> name.matches("shared|.*(Test|Benchmark)"))
                        .findFirst()
                        .orElse("stack"));
    }

    public abstract Endpoints endpoints();

    /** As the database's owner, for any table. */
    public abstract String jdbcUrl();

    public abstract Path bodies();

    /** The working directory of commands. */
    public Path folder() {
        return folder;
    }

    /** Runs the real command line as a process, to its end. */
    public Child.Result amble(Object... arguments) {
        return start(arguments).finish();
    }

    /** Runs a command with {@code --json}, and checks for leaks if its run has ended. */
    public RunSummary run(Object... arguments) {
        RunSummary run = amble(
                        Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray())
                .summary();
        if (run.endedAt() != null) assertNoLeaks(run.run());
        return run;
    }

    /** Starts a command that the test will signal, type into, or wait for later. */
    public Child start(Object... arguments) {
        return startWith(Map.of(), arguments);
    }

    public Child startWith(Map<String, String> variables, Object... arguments) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(variables);
        return adopt(Child.start(folder, all, command(arguments)));
    }

    protected List<String> command(Object... arguments) {
        return Launcher.command(arguments);
    }

    /** Ends it with this installation, at the latest. */
    public Child adopt(Child child) {
        children.add(child);
        return child;
    }

    public Api api() {
        return new Api(endpoints().api(), endpoints().token());
    }

    public Kafka kafka() {
        return new Kafka(endpoints().kafka());
    }

    public JdbcClient sql() {
        return JdbcClient.create(new DriverManagerDataSource(jdbcUrl()));
    }

    /** Waits until the run is no longer running, and checks for leaks if it has ended. */
    public RunSummary awaitVerdict(String id) {
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(250))
                .until(() -> count("run where id = ? and status <> 'running'", id) == 1);
        RunSummary run = api().get("/api/runs/" + id).as(RunSummary.class);
        if (run.endedAt() != null) assertNoLeaks(id);
        return run;
    }

    /** An ended run leaves no open task, nothing unsent and no partial file. */
    public void assertNoLeaks(String run) {
        // Other runs' will soon be gone.
        List<Path> partials = Scratch.filesIn(bodies().resolve("partial")).stream()
                .flatMap(folder -> Scratch.filesIn(folder).stream())
                .toList();
        await().atMost(PATIENCE).pollDelay(Duration.ZERO).untilAsserted(() -> {
            assertThat(count("task where run_id = ? and state <> 'halted'", run))
                    .as("open tasks")
                    .isZero();
            assertThat(count("item where run_id = ? and unsent and not held", run))
                    .as("unsent items")
                    .isZero();
            assertThat(count("run where id = ? and verdict_unsent", run))
                    .as("unsent verdicts")
                    .isZero();
            assertThat(partials).as("partial bodies").noneMatch(this::isLeaked);
        });
    }

    protected boolean isLeaked(Path partial) {
        return Files.exists(partial);
    }

    private long count(String rows, String run) {
        return sql().sql("select count(*) from " + rows)
                .param(run)
                .query(Long.class)
                .single();
    }

    @Override
    public void close() {
        if (!Files.exists(folder)) return;
        Collections.reverse(children); // each before those that it may depend on
        children.forEach(Child::close);
        Collections.reverse(children);
        Scratch.write(
                logs.resolve("processes.log"), children.stream().map(Child::log).collect(Collectors.joining()));
        Scratch.delete(folder);
    }
}
