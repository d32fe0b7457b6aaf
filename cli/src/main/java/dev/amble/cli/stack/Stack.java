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

/** The local stack, in the process that runs it. Its five parts start at once, each waiting only where it must. */
final class Stack implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Stack.class);
    private static final Executor OWN_THREAD = task -> new Thread(task, "stack").start();
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(15);

    private final Home home;
    private final Tenancy tenancy;
    private final Idleness idleness;
    private final Wiring wiring;
    private final CompletableFuture<Instant> postgres;
    private final CompletableFuture<LocalKafka> kafka;
    private final Map<Service, CompletableFuture<ConfigurableApplicationContext>> services =
            new EnumMap<>(Service.class);
    private volatile boolean closing;

    Stack(Home home, Tenancy tenancy, Set<Service> wanted, Consumer<String> say) {
        this.home = home;
        this.tenancy = tenancy;
        idleness = new Idleness(home);
        new Postmaster(home).stop();
        wiring = Wiring.choose(home);
        postgres = CompletableFuture.supplyAsync(() -> startPostgres(say), OWN_THREAD);
        kafka = CompletableFuture.supplyAsync(() -> LocalKafka.start(home, wiring), OWN_THREAD);
        wanted.forEach(service -> services.put(service, CompletableFuture.supplyAsync(() -> run(service), OWN_THREAD)));
    }

    /** Returns when the leases that it finds there will have ended. */
    private Instant startPostgres(Consumer<String> say) {
        new LocalPostgres(home, wiring).start(say);
        try (var ledger = new Ledger(wiring)) {
            return ledger.lastExpiry();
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
                    if (service == Service.FRONTIER) context.getBeanFactory().registerSingleton("idleness", idleness);
                })
                .run();
    }

    /** Waits until a command's first request would leave at once, and then offers the stack to commands. */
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
            if (!Patience.until(LocalStack.LONGEST_START, started)) throw new IllegalStateException("it took too long");
            awaitLeases();
        } catch (RuntimeException e) {
            LOG.error("The local stack did not start", e);
            throw LocalService.failure("The local stack", e, " (see " + home.log() + ")");
        }
        synchronized (this) {
            if (closing) throw new StackException("The local stack was stopped while it started.");
            tenancy.serve(true);
        }
        LOG.info("The local stack is up");
        return wiring.endpoints();
    }

    private void awaitLeases() {
        CompletableFuture<ConfigurableApplicationContext> fetcher = services.get(Service.FETCHER);
        if (fetcher == null) return;
        int partitions = fetcher.join().getBean(ServiceSettings.class).partitions();
        try (var ledger = new Ledger(wiring)) {
            BooleanSupplier settled = () -> closing || ledger.leasesSettled(partitions, postgres.join());
            if (ledger.hasTables() && !Patience.until(LocalStack.LONGEST_START, settled)) {
                throw new IllegalStateException("the fetcher did not get its partitions");
            }
        }
    }

    /** Looks after the stack until the process ends, or until it is idle if it was started on demand. */
    void keep(boolean onDemand) throws InterruptedException {
        do {
            Thread.sleep(1000);
            revivePostgres();
        } while (!(onDemand && idleness.reached(wiring, tenancy)));
        LOG.info("The local stack is idle");
    }

    /** It is the one part that can die alone. The services wait for it, and then go on. */
    private synchronized void revivePostgres() {
        var postmaster = new Postmaster(home);
        if (closing || postmaster.process().isPresent()) return;
        LOG.warn("PostgreSQL has ended, and is started again");
        try {
            postmaster.stop();
            new LocalPostgres(home, wiring).start(LOG::info);
        } catch (StackException e) {
            LOG.warn("Will try again: {}", e.getMessage()); // a full disk, say, which its owner can mend
        }
    }

    /** The services first, while they can still commit and release. A part that hangs does not hold the rest up. */
    @Override
    public synchronized void close() {
        if (closing) return;
        closing = true;
        tenancy.serve(false);
        settle(CompletableFuture.allOf(services.values().stream()
                .map(service -> service.thenAcceptAsync(ConfigurableApplicationContext::close, OWN_THREAD))
                .toArray(CompletableFuture[]::new)));
        CompletableFuture<?> broker = kafka.thenAcceptAsync(LocalKafka::close, OWN_THREAD);
        settle(postgres);
        new Postmaster(home).stop();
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
