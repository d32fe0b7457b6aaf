package dev.amble.frontier.doctor;

import dev.amble.common.Internal;
import dev.amble.common.api.Diagnosis;
import dev.amble.common.api.Diagnosis.Check;
import dev.amble.common.bus.Bus;
import dev.amble.common.bus.BusInspector;
import dev.amble.common.bus.KafkaClients;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topics;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.service.StoreMonitor;
import dev.amble.common.store.BodyStore;
import dev.amble.frontier.db.Db;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.stereotype.Component;

/** Runs the checks side by side, so that a part which hangs hides no other's result. */
@Component
@Internal
public final class Doctor {
    private static final int LONGEST_SECONDS = 45;

    private final Executor threads = new SimpleAsyncTaskExecutor("doctor-");
    private final List<HealthCheck> checks;

    Doctor(
            Db db,
            Topics topics,
            KafkaClients clients,
            Listeners listeners,
            Bus bus,
            BodyStore store,
            StoreMonitor monitor,
            ServiceSettings settings,
            Clock clock) {
        var kafka = new BusInspector(topics, clients, listeners, bus);
        checks = List.of(
                new KafkaCheck(kafka),
                new PostgresCheck(db, clock),
                new StoreCheck(monitor, settings.store()),
                new BrowserCheck(kafka, bus, store, clock),
                new LeaseCheck(db, settings.partitions()));
    }

    public Diagnosis examine() {
        List<CompletableFuture<Check>> begun = checks.stream().map(this::begin).toList();
        return Diagnosis.of(begun.stream().map(CompletableFuture::join).toList());
    }

    private CompletableFuture<Check> begin(HealthCheck check) {
        Check late = Check.failed(check.name(), "no answer in " + LONGEST_SECONDS + " s", check.remedy());
        return CompletableFuture.supplyAsync(check::run, threads)
                .exceptionally(fault -> Check.failed(check.name(), describe(fault), check.remedy()))
                .completeOnTimeout(late, LONGEST_SECONDS, TimeUnit.SECONDS);
    }

    static String describe(Throwable fault) {
        Throwable cause = NestedExceptionUtils.getMostSpecificCause(fault);
        return cause.getMessage() == null
                ? cause.toString()
                : cause.getMessage().lines().findFirst().orElse("");
    }
}
