package dev.amble.cli.stack;

import dev.amble.cli.stack.Tenancy.State;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The local stack as a command sees it, from outside. Nothing here loads Spring or Kafka. */
public final class LocalStack {
    static final Duration LONGEST_START = Duration.ofMinutes(5);
    private static final Duration LONGEST_STOP = Duration.ofSeconds(45);
    /** What a stack reads when it starts, and a user may expect a later command to change. */
    private static final Pattern SETTING = Pattern.compile(
            "AMBLE_(ALLOW_NET|BROWSER_.*|CHROMIUM|LOG_LEVEL|MAX_.*|MIN_FREE|OPEN_SEEDS|OPTS|PARTITIONS|PROXY|RETENTION|.*_TIMEOUT|TOPIC_PREFIX)");

    private LocalStack() {}

    public static Optional<Endpoints> running(Home home) {
        return Tenancy.of(home) == State.SERVING ? Optional.of(new Wiring(home).endpoints()) : Optional.empty();
    }

    /** Starts the stack in the background unless it runs. Of commands that race, one starts it and all share it. */
    public static Endpoints ensureRunning(Home home, Consumer<String> say) {
        Wanted.mark(home.create());
        Endpoints endpoints = running(home).orElseGet(() -> new BackgroundStart(home, say).await());
        Properties started = Tenancy.facts(home);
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
        Optional<ProcessHandle> stack = Tenancy.tenant(home);
        stack.ifPresent(process -> {
            BooleanSupplier gone = () -> !Tenancy.tenant(home).equals(stack);
            if (!process.destroy() && !gone.getAsBoolean()) {
                throw new StackException(
                        "The stack (process %d) is another user's. Stop it as that user.".formatted(process.pid()));
            }
            if (!Patience.until(LONGEST_STOP, gone)) process.destroyForcibly();
            Patience.until(LONGEST_STOP, gone);
        });
        var postmaster = new Postmaster(home);
        if (postmaster.process().isEmpty()) return stack.isPresent();
        Tenancy.claim(home, Map.of()).ifPresent(tenancy -> {
            try (tenancy) {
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
