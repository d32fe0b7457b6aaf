package dev.amble.fetcher;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topics;
import dev.amble.common.capture.SegmentWriter;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.net.AddressGuard;
import dev.amble.common.service.ServiceSettings;
import dev.amble.common.service.StoreMonitor;
import dev.amble.common.store.PrunableStore;
import dev.amble.fetcher.asset.BrowserCache;
import dev.amble.fetcher.capture.CaptureQueries;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.capture.Replayer;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.dispatch.HostStateTable;
import dev.amble.fetcher.dispatch.PolledOversight;
import dev.amble.fetcher.dispatch.RetriedHostStates;
import dev.amble.fetcher.dispatch.Threads;
import dev.amble.fetcher.fault.FaultReporter;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.fault.StoreFailurePolicy;
import dev.amble.fetcher.group.DemandExchange;
import dev.amble.fetcher.group.DemandTable;
import dev.amble.fetcher.group.GroupSettings;
import dev.amble.fetcher.group.HostGroups;
import dev.amble.fetcher.handler.BrowserRequestHandler;
import dev.amble.fetcher.handler.OrderRouter;
import dev.amble.fetcher.handler.ReplayHandler;
import dev.amble.fetcher.handler.RobotsRequestHandler;
import dev.amble.fetcher.handler.TaskHandler;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.intake.CleanupChore;
import dev.amble.fetcher.intake.LeaseChore;
import dev.amble.fetcher.intake.OrderConsumer;
import dev.amble.fetcher.lease.Assignment;
import dev.amble.fetcher.lease.LeaseKeeper;
import dev.amble.fetcher.lease.LeaseTable;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.robots.RobotsTable;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Http2Settings;
import dev.amble.fetcher.wire.RequestSender;
import dev.amble.fetcher.wire.WebClient;
import dev.amble.fetcher.wire.WireSettings;
import io.micrometer.core.instrument.Metrics;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import okhttp3.OkHttpClient;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.DependsOn;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.function.SingletonSupplier;

/**
 * Creates and connects the fetcher's beans. The router and the dispatcher need each other, so the router is supplied
 * lazily.
 */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties({WireSettings.class, Http2Settings.class, GroupSettings.class})
class FetcherConfiguration {
    private final Time time = Time.system();
    private final Assignment assignment = new Assignment(time);
    private final ExecutorService storeThreads = Threads.queued(4, "fetcher-sql");
    private final RetryingWriter writes = new RetryingWriter();
    private final ServiceSettings settings;
    private final JdbcClient jdbc;

    private final CookieJars jars;
    private final BrowserCache browserCache;
    private final RobotsTable robotsTable;
    private final String replica;
    private final Supplier<OrderRouter> router;

    FetcherConfiguration(ServiceSettings settings, DataSource database, ObjectProvider<OrderRouter> router) {
        this.settings = settings;
        this.router = SingletonSupplier.of(router::getObject)::obtain;
        jdbc = JdbcClient.create(database);

        jars = new CookieJars(jdbc, time);
        browserCache = new BrowserCache(jdbc, time);
        robotsTable = new RobotsTable(jdbc);
        replica = settings.replicaName("fetcher");
    }

    @Bean
    Outbox outbox(Bus bus) {
        return new Outbox(bus::send);
    }

    /** No request starts while its response could not be stored or published. */
    @Bean
    PolledOversight oversight(StoreMonitor store, Outbox outbox) {
        return new PolledOversight(
                jdbc, time, () -> store.fault().or(writes::fault).or(outbox::fault));
    }

    @Bean
    FaultReporter faultReporter(PolledOversight oversight) {
        return new FaultReporter(jdbc, replica, oversight::fault);
    }

    @Bean
    WebClient webClient(WireSettings wire, Http2Settings protocols) {
        var guard = new AddressGuard(settings.allowNet());
        return new WebClient(new OkHttpClient.Builder(), wire, guard, settings.local(), protocols.http2());
    }

    @Bean
    @DependsOn("outbox") // and so closes before it
    SegmentWriter segmentWriter(PrunableStore store, Clock clock) {
        return new SegmentWriter(store.segments(), clock);
    }

    @Bean
    @DependsOn("segmentWriter")
    Dispatcher dispatcher(WireSettings wire, GroupSettings groups, PolledOversight oversight) {
        var dispatcher = new Dispatcher(
                settings.partitions(),
                wire.maxInFlight(),
                time,
                oversight,
                new RetriedHostStates(new HostStateTable(jdbc), writes),
                router::get,
                new HostGroups(groups.groupRate()));
        Metrics.gauge("amble.lanes.busy", dispatcher, Dispatcher::busyLanes);
        return dispatcher;
    }

    @Bean
    DemandTable demandTable(GroupSettings groups) {
        return new DemandTable(jdbc, replica, groups.groupRate());
    }

    @Bean
    DemandExchange demandExchange(DemandTable table, Dispatcher dispatcher) {
        return new DemandExchange(table, dispatcher::withGroups, time);
    }

    @Bean
    Robots robots(Dispatcher dispatcher, PolledOversight oversight, Outbox outbox) {
        BiConsumer<Order, Outcome> turnAway = (order, why) -> router.get().turnedAway(order, why);
        return new Robots(robotsTable, storeThreads, dispatcher, oversight, time, turnAway, outbox::send);
    }

    @Bean
    OrderRouter router(
            WebClient client,
            WireSettings wire,
            Dispatcher dispatcher,
            Robots robots,
            PrunableStore store,
            SegmentWriter segments,
            StoreMonitor monitor,
            Outbox outbox,
            @Value("${amble.version}") String version) {
        var identities = new Identities(jdbc, "Amble/" + version);
        var storeFailures = new StoreFailurePolicy(monitor::failed);
        var sender = new RequestSender(client, dispatcher, time, wire, replica, storeFailures);
        var captures = new CaptureQueries(jdbc, time);
        var recorder = new Recorder(store, segments, captures, storeFailures, time);
        var tasks = new TaskHandler(identities, jars, sender, recorder, outbox, writes);
        var browser = new BrowserRequestHandler(identities, jars, sender, recorder, browserCache, outbox, writes);
        return new OrderRouter(
                tasks,
                browser,
                new RobotsRequestHandler(identities, sender, recorder, robots, outbox, time),
                new ReplayHandler(new Replayer(captures, store.segments()), tasks, browser, robots, time),
                robots,
                dispatcher,
                storeThreads,
                time);
    }

    @Bean
    LeaseChore leaseChore(Dispatcher dispatcher, PolledOversight oversight) {
        var keeper = new LeaseKeeper(new LeaseTable(jdbc, replica), assignment, dispatcher, time);
        Metrics.gauge("amble.leases.held", keeper, LeaseKeeper::held);
        return new LeaseChore(oversight, keeper, time);
    }

    @Bean
    OrderConsumer orderConsumer(Listeners listeners, Topics topics, Bus bus, LeaseChore leaseChore) {
        return new OrderConsumer(listeners, topics, bus, assignment, leaseChore, router.get()::accept);
    }

    @Bean
    CleanupChore cleanup(Robots robots, FaultReporter faults, DemandTable demands) {
        return new CleanupChore(robots, List.of(robotsTable::prune, jars::prune, faults::prune, demands::prune));
    }
}
