package dev.amble.cli.stack;

import dev.amble.common.service.ServiceSettings;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.context.ConfigurableApplicationContext;

/** Runs the local stack in this process. Kafka, PostgreSQL and the three services start in parallel. */
final class Stack implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Stack.class);
    private static final Executor OWN_THREAD = task -> new Thread(task, "stack").start();
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(15);

    private final Home home;
    private final HomeLock homeLock;
    private final IdleDetector idleDetector;
    private final Wiring wiring;
    private final CompletableFuture<Instant> postgres;
    private final CompletableFuture<LocalKafka> kafka;
    private final Map<Service, CompletableFuture<ConfigurableApplicationContext>> services =
            new EnumMap<>(Service.class);
    private volatile boolean closing;

    Stack(Home home, HomeLock homeLock, Set<Service> wanted, Consumer<String> say) {
        this.home = home;
        this.homeLock = homeLock;
        idleDetector = new IdleDetector(home);
        new PostgresProcess(home).stop();
        wiring = Wiring.choose(home);
        postgres = CompletableFuture.supplyAsync(() -> startPostgres(say), OWN_THREAD);
        kafka = CompletableFuture.supplyAsync(() -> LocalKafka.start(home, wiring), OWN_THREAD);
        wanted.forEach(service -> services.put(service, CompletableFuture.supplyAsync(() -> run(service), OWN_THREAD)));
    }

    /** Returns the time at which the leases in the database expire. */
    private Instant startPostgres(Consumer<String> say) {
        new LocalPostgres(home, wiring).start(say);
        try (var queries = new StatusQueries(wiring)) {
            return queries.lastExpiry();
        }
    }

    private ConfigurableApplicationContext run(Service service) {
        var gate = new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                if (bean instanceof DataSource) postgres.join();
                if (bean instanceof KafkaProperties) kafka.join();
                if (closing) throw new StackException("The local stack was stopped while it started.");
                return bean;
            }
        };
        return LocalService.inStack(service, home, wiring)
                .initializers(context -> {
                    context.getBeanFactory().addBeanPostProcessor(gate);
                    if (service == Service.FRONTIER) {
                        context.getBeanFactory().registerSingleton("idleDetector", idleDetector);
                    }
                })
                .run();
    }

    /** Waits until a command's first request could be sent at once, and then marks the stack as serving. */
    Endpoints open() {
        try {
            List<CompletableFuture<?>> parts = new ArrayList<>(List.of(postgres, kafka));
            parts.addAll(services.values());
            BooleanSupplier started = () -> {
                parts.stream()
                        .filter(CompletableFuture::isCompletedExceptionally)
                        .forEach(CompletableFuture::join);
                return parts.stream().allMatch(part -> part.isDone() && !part.isCompletedExceptionally());
            };
            if (!Polling.until(LocalStack.LONGEST_START, started)) throw new IllegalStateException("it took too long");
            awaitLeases();
        } catch (RuntimeException e) {
            LOG.error("The local stack did not start", e);
            throw LocalService.failure("The local stack", e, " (see " + home.log() + ")");
        }
        synchronized (this) {
            if (closing) throw new StackException("The local stack was stopped while it started.");
            homeLock.serve(true);
        }
        LOG.info("The local stack is up");
        return wiring.endpoints();
    }

    private void awaitLeases() {
        CompletableFuture<ConfigurableApplicationContext> fetcher = services.get(Service.FETCHER);
        if (fetcher == null) return;
        int partitions = fetcher.join().getBean(ServiceSettings.class).partitions();
        try (var queries = new StatusQueries(wiring)) {
            BooleanSupplier settled = () -> closing || queries.leasesSettled(partitions, postgres.join());
            if (queries.hasTables() && !Polling.until(LocalStack.LONGEST_START, settled)) {
                throw new IllegalStateException("the fetcher did not get its partitions");
            }
        }
    }

    /** Supervises the stack until the process ends, or until it is idle if it was started on demand. */
    void keep(boolean onDemand) throws InterruptedException {
        do {
            Thread.sleep(1000);
            revivePostgres();
        } while (!(onDemand && idleDetector.reached(wiring, homeLock)));
        LOG.info("The local stack is idle");
    }

    /** PostgreSQL is the only part that can die alone. The services wait for it, and then continue. */
    private synchronized void revivePostgres() {
        var postmaster = new PostgresProcess(home);
        if (closing || postmaster.process().isPresent()) return;
        LOG.warn("PostgreSQL has ended, and is started again");
        try {
            postmaster.stop();
            new LocalPostgres(home, wiring).start(LOG::info);
        } catch (StackException e) {
            LOG.warn("Will try again: {}", e.getMessage()); // a full disk, say, which its owner can mend
        }
    }

    /**
     * Stops the services first, while they can still commit and release leases. A part that hangs does not block the
     * rest.
     */
    @Override
    public synchronized void close() {
        if (closing) return;
        closing = true;
        homeLock.serve(false);
        settle(CompletableFuture.allOf(services.values().stream()
                .map(service -> service.thenAcceptAsync(ConfigurableApplicationContext::close, OWN_THREAD))
                .toArray(CompletableFuture[]::new)));
        CompletableFuture<?> broker = kafka.thenAcceptAsync(LocalKafka::close, OWN_THREAD);
        settle(postgres);
        new PostgresProcess(home).stop();
        settle(broker);
        LOG.info("The local stack has stopped");
    }

    private static void settle(CompletableFuture<?> step) {
        step.copy()
                .orTimeout(LONGEST_DRAIN.toSeconds(), TimeUnit.SECONDS)
                .exceptionally(fault -> {
                    LOG.warn("A part of the stack did not stop in order: {}", fault.toString());
                    return null;
                })
                .join();
    }
}
