package dev.amble.reveal.browser.chromium;

import dev.amble.common.service.Chore;
import dev.amble.reveal.browser.cdp.Connection;
import dev.amble.reveal.browser.cdp.Session;
import io.micrometer.core.instrument.Metrics;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A browser pool. Each Chromium serves one render at a time, so a crash loses one page, and is then kept for reuse. */
public final class Browsers extends Chore implements AutoCloseable {
    private static final Duration KEPT_WARM = Duration.ofMinutes(2);
    private static final Duration CLEAN_UP_PERIOD = Duration.ofMinutes(10);
    private static final int PAGES_PER_PROCESS = 50;

    private final DeadProxy proxy = new DeadProxy();
    private final Launch launch;
    private final AttachedChrome attached;
    private final Clock clock;
    private Instant nextCleanUp = Instant.MIN;

    // Guarded by this, which is never held while a browser starts or stops. Most recently used first.
    private final Deque<Idle> idle = new ArrayDeque<>();

    public Browsers(Launch launch, AttachedChrome attached, Clock clock) {
        super(Duration.ofSeconds(10));
        this.launch = launch;
        this.attached = attached;
        this.clock = clock;
    }

    /** Lends the Chrome at {@code cdp}, or else a Chromium of our own, which is not kept if {@code use} throws. */
    public <T> T with(@Nullable String cdp, Function<Session, T> use) {
        if (cdp != null) {
            try (Connection connection = attached.connect(cdp)) {
                return use.apply(connection.browser());
            }
        }
        Chromium chromium = take();
        boolean keep = false;
        try {
            T result = use.apply(chromium.connection().browser());
            keep = chromium.countPage() < PAGES_PER_PROCESS;
            return result;
        } finally {
            if (keep) keepWarm(chromium);
            else chromium.close();
        }
    }

    public DeadProxy proxy() {
        return proxy;
    }

    @Override
    protected void work() {
        idleSince(clock.instant().minus(KEPT_WARM)).forEach(Chromium::close);
        if (clock.instant().isAfter(nextCleanUp)) {
            nextCleanUp = clock.instant().plus(CLEAN_UP_PERIOD);
            ProfileFolder.removeAbandonedIn(ProfileFolder.TEMPORARY, clock.instant());
        }
    }

    @Override
    public void close() throws IOException {
        idleSince(Instant.MAX).forEach(Chromium::close);
        proxy.close();
    }

    private Chromium take() {
        for (Idle warm; (warm = warmest()) != null; ) {
            if (warm.chromium().connection().isOpen()) return warm.chromium();
            warm.chromium().close();
        }
        Metrics.counter("amble.browser.starts").increment();
        return Chromium.start(launch, proxy);
    }

    private synchronized @Nullable Idle warmest() {
        return idle.pollFirst();
    }

    private synchronized void keepWarm(Chromium chromium) {
        idle.addFirst(new Idle(chromium, clock.instant()));
    }

    private synchronized List<Chromium> idleSince(Instant time) {
        List<Chromium> cold = new ArrayList<>();
        while (!idle.isEmpty() && idle.getLast().since().isBefore(time)) {
            cold.add(idle.removeLast().chromium());
        }
        return cold;
    }

    private record Idle(Chromium chromium, Instant since) {}
}
