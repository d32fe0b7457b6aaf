package dev.amble.e2e.harness;

import dev.amble.cli.stack.Endpoints;
import dev.amble.cli.stack.Home;
import dev.amble.cli.stack.LocalStack;
import dev.amble.cli.stack.Wiring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A local stack in a home of its own, which a test may break. Its logs are kept in {@code e2e/target/stack-logs}. */
public class PrivateStack extends Installation {
    private final Home home = new Home(folder.resolve("amble home"));
    private Child process;
    private volatile long lastKill;

    /** Not started: {@link #restart} does that, or the first command that needs it. */
    public PrivateStack(Map<String, String> variables) {
        environment.put("AMBLE_HOME", home.root().toString());
        environment.put("AMBLE_OPTS", String.join(" ", Child.QUICK_JVM) + " -Xmx512m");
        environment.putAll(variables);
    }

    /** {@code amble up}, with flags such as {@code "--without", "fetcher"}. */
    public static PrivateStack up(String... flags) {
        return up(Map.of(), flags);
    }

    public static PrivateStack up(Map<String, String> variables, String... flags) {
        return up(new PrivateStack(variables), flags);
    }

    /** Through {@code ./amble}, with the JVM options that users get and these beside them. For benchmarks. */
    public static PrivateStack asShipped(String options) {
        return up(new PrivateStack(Map.of("AMBLE_OPTS", options)) {
            @Override
            protected List<String> command(Object... arguments) {
                return Stream.concat(Stream.of(ROOT.resolve("amble")), Stream.of(arguments))
                        .map(String::valueOf)
                        .toList();
            }
        });
    }

    private static PrivateStack up(PrivateStack stack, String... flags) {
        try {
            stack.restart(flags);
            return stack;
        } catch (RuntimeException | AssertionError e) {
            stack.close();
            throw e;
        }
    }

    /** Brings it up again after it was killed or stopped. */
    public void restart(String... flags) {
        process = start(Stream.concat(Stream.of("up"), Stream.of(flags)).toArray())
                .awaitOutput("is ready");
    }

    /** {@code kill -9} of the JVM, which leaves PostgreSQL running. */
    public void kill() {
        kill(process);
    }

    /** {@code kill -9} of a replica. The leak check forgives the partial files that it leaves to retention. */
    public void kill(Child victim) {
        victim.signal("KILL").finish();
        lastKill = System.currentTimeMillis();
    }

    /** Of the server's first process. If that is killed, the stack starts PostgreSQL again. */
    public long postgresPid() {
        String pidFile = Scratch.read(home.root().resolve("postgres/data/postmaster.pid"));
        return Long.parseLong(pidFile.lines().findFirst().orElseThrow());
    }

    /** {@code amble replica SERVICE}, once it has started. */
    public Child replica(String service) {
        return start("replica", service).awaitOutput("is ready");
    }

    public Child process() {
        return process;
    }

    public Home home() {
        return home;
    }

    @Override
    public Endpoints endpoints() {
        return new Wiring(home).endpoints();
    }

    @Override
    public String jdbcUrl() {
        var wiring = new Wiring(home);
        return wiring.jdbcUrl() + "?user=" + Wiring.OWNER + "&password=" + wiring.ownerPassword();
    }

    @Override
    public Path bodies() {
        return home.bodies();
    }

    @Override
    protected boolean isLeaked(Path partial) {
        return partial.toFile().lastModified() > lastKill;
    }

    @Override
    public void close() {
        if (process != null) process.close();
        LocalStack.stop(home);
        if (Files.exists(home.log())) Scratch.write(logs.resolve("stack.log"), Scratch.read(home.log()));
        super.close();
    }
}
