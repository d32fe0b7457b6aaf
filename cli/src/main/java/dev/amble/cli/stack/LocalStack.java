package dev.amble.cli.stack;

import dev.amble.cli.stack.HomeLock.State;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Lets a command start, find and stop the local stack's process. Nothing here loads Spring or Kafka. */
public final class LocalStack {
    static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(45);
    /** Settings that a stack reads only when it starts, though a user may expect a later command to change them. */
    private static final Pattern SETTING = Pattern.compile(
            "AMBLE_(ALLOW_NET|BROWSER_.*|CHROMIUM|LOG_LEVEL|MAX_.*|MIN_FREE|OPEN_SEEDS|OPTS|PARTITIONS|PROXY|RETENTION|.*_TIMEOUT|TOPIC_PREFIX)");

    private LocalStack() {}

    public static Optional<Endpoints> running(Home home) {
        return HomeLock.of(home) == State.SERVING ? Optional.of(new Wiring(home).endpoints()) : Optional.empty();
    }

    /**
     * Starts the stack in the background unless it is running. If several commands race, one starts it and all share
     * it.
     */
    public static Endpoints ensureRunning(Home home, Consumer<String> say) {
        UseMarker.mark(home.create());
        Endpoints endpoints = running(home).orElseGet(() -> new BackgroundStart(home, say).await());
        Properties started = HomeLock.facts(home);
        settings().forEach((name, value) -> {
            if (!value.equals(started.getProperty(name))) {
                say.accept("The local stack was started without this %s. To apply it, run `amble down` first."
                        .formatted(name));
            }
        });
        return endpoints;
    }

    /** Stops the stack, and a PostgreSQL that a killed one left behind. Returns whether there was either. */
    public static boolean stop(Home home) {
        Optional<ProcessHandle> stack = HomeLock.holder(home);
        stack.ifPresent(process -> {
            BooleanSupplier gone = () -> !HomeLock.holder(home).equals(stack);
            if (!process.destroy() && !gone.getAsBoolean()) {
                throw new StackException(
                        "The stack (process %d) is another user's. Stop it as that user.".formatted(process.pid()));
            }
            if (!Polling.until(LONGEST_STOP, gone)) process.destroyForcibly();
            Polling.until(LONGEST_STOP, gone);
        });
        var postmaster = new PostgresProcess(home);
        if (postmaster.process().isEmpty()) return stack.isPresent();
        HomeLock.claim(home, Map.of()).ifPresent(homeLock -> {
            try (homeLock) {
                postmaster.stop();
            }
        });
        return true;
    }

    static Map<String, String> settings() {
        Map<String, String> set = new TreeMap<>(System.getenv());
        set.keySet().removeIf(SETTING.asMatchPredicate().negate());
        set.values().removeIf(String::isBlank);
        return set;
    }
}
