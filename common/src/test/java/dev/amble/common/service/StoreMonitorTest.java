package dev.amble.common.service;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.store.StoreException;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StoreMonitorTest {
    private long room = 10_000;
    private long now;
    private Runnable duringProbe = () -> {};
    private final StoreMonitor monitor = new StoreMonitor(this::probe, () -> now);

    @Test
    void aStoreIsBrokenUntilItTakesAsMuchAsItRefused() {
        monitor.failed(full(), 20_000);
        monitor.work();
        assertThat(monitor.fault()).contains("the body store (it is full)");

        room = 20_000;
        monitor.work();
        assertThat(monitor.fault()).isEmpty();
    }

    @Test
    void aStoreThatRefusesEverythingGetsOnlySmallProbes() {
        List<Long> sizes = new ArrayList<>();
        var refusing = new StoreMonitor(
                bytes -> {
                    sizes.add(bytes);
                    throw full();
                },
                () -> now);
        refusing.failed(full(), 60_000_000);
        refusing.work();

        assertThat(sizes).containsExactly(4096L);
    }

    @Test
    void aProbeDoesNotClearAFailureThatCameMeanwhile() {
        monitor.failed(full(), 1);
        duringProbe = () -> monitor.failed(full(), 1);
        monitor.work();

        assertThat(monitor.fault()).isPresent();
    }

    @Test
    void aStoreThatDoesNotAnswerIsBroken() {
        List<Optional<String>> seen = new ArrayList<>();
        duringProbe = () -> {
            now += Duration.ofSeconds(20).toNanos();
            seen.add(monitor.fault());
        };
        monitor.work();

        assertThat(seen).containsExactly(Optional.of("the body store (it does not answer)"));
        assertThat(monitor.fault()).isEmpty();
    }

    private void probe(long bytes) {
        duringProbe.run();
        if (bytes > room) throw full();
    }

    private static StoreException full() {
        return new StoreException("it is full", new IOException());
    }
}
