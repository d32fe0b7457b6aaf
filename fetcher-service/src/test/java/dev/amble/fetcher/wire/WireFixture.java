package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.net.AddressGuard;
import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.dispatch.Dispatcher;
import dev.amble.fetcher.dispatch.HostStates;
import dev.amble.fetcher.dispatch.OrderRunner;
import dev.amble.fetcher.fault.StoreFailurePolicy;
import dev.amble.fetcher.group.HostGroups;
import dev.amble.fetcher.identity.Identity;
import dev.amble.fetcher.identity.Requests;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.lane.Flight;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.robots.RobotsAnswers;
import dev.amble.fetcher.robots.RobotsStore;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import okhttp3.OkHttpClient;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.springframework.util.unit.DataSize;

/** The real dispatcher, sockets and robots.txt check under one endless lease, with in-memory tables. */
public final class WireFixture implements OrderRunner, HostStates, RobotsStore, AutoCloseable {
    public static final int MAX_BODY = 100_000;
    private static final HeldCertificate CERTIFICATE =
            new HeldCertificate.Builder().addSubjectAlternativeName("127.0.0.1").build();
    /** Serves 127.0.0.1, and trusts itself. */
    static final HandshakeCertificates TLS = new HandshakeCertificates.Builder()
            .heldCertificate(CERTIFICATE)
            .addTrustedCertificate(CERTIFICATE.certificate())
            .build();

    private static final Identity IDENTITY = new Identity("jar", "Amble/test", Map.of());
    private static final Pace QUICK = Orders.pace(0.5, Duration.ZERO, null, null);

    public final Map<WebUrl, Copy> robotsCopies = new ConcurrentHashMap<>();
    public final Robots robots;
    final Dispatcher dispatcher;

    private final Time time = Time.system();
    private final WebClient client;
    private final RequestSender sender;
    private final BlockingQueue<Exchange<byte[]>> ended = new LinkedBlockingQueue<>();

    public WireFixture() {
        this(new OkHttpClient.Builder(), "", true);
    }

    WireFixture(OkHttpClient.Builder builder, String proxy, boolean local) {
        this(builder, proxy, local, Duration.ofSeconds(30), Duration.ofSeconds(30));
    }

    public WireFixture(OkHttpClient.Builder builder, String proxy, boolean local, Duration silence, Duration whole) {
        this(builder, proxy, local, silence, whole, Http2Settings.Offer.WHEN_NEEDED);
    }

    WireFixture(
            OkHttpClient.Builder builder,
            String proxy,
            boolean local,
            Duration silence,
            Duration whole,
            Http2Settings.Offer http2) {
        var settings = new WireSettings(proxy, whole, silence, whole, DataSize.ofBytes(MAX_BODY), 8);
        dispatcher = new Dispatcher(1, 8, time, Orders.NOBODY, this, () -> this, HostGroups.unlimited());
        dispatcher.hold(new Lease(0, 1, Time.LONG_AGO, Long.MAX_VALUE));
        client = new WebClient(builder, settings, new AddressGuard(List.of()), local, http2);
        sender = new RequestSender(
                client, dispatcher, time, settings, "test", new StoreFailurePolicy((fault, bytes) -> {}));
        robots = new Robots(this, Runnable::run, dispatcher, Orders.NOBODY, time, this::turnedAway, this::overKafka);
    }

    public static Order.Task task(WebUrl url, boolean loopback) {
        var terms = new Terms("run", 1, url, QUICK, ZoneOffset.UTC, 0, loopback, Instant.EPOCH);
        return Orders.task(new Ticket(1, 1), 1, url, Tier.FILE, terms);
    }

    public Exchange<byte[]> fetch(WebUrl url) throws InterruptedException {
        dispatcher.offer(task(url, true));
        return next();
    }

    public Exchange<byte[]> next() throws InterruptedException {
        return requireNonNull(ended.poll(1, TimeUnit.MINUTES), "nothing ended");
    }

    private void overKafka(Order sent) {
        Order order = Json.read(Json.write(sent), Order.class);
        if (order instanceof Order.RobotsResult result) {
            robots.conclude(result);
        } else {
            dispatcher.offer(order);
        }
    }

    @Override
    public void fly(Flight flight) {
        var request = Requests.of(flight.order(), IDENTITY, List.of());
        if (flight.order() instanceof Order.Robots hop) {
            sender.send(flight, request, RobotsAnswers::read)
                    .ifPresent(exchange -> robots.forward(RobotsAnswers.after(hop, exchange, time.now()), hop));
        } else {
            sender.<byte[]>send(flight, request, (status, body) -> body.readAllBytes())
                    .ifPresent(ended::add);
        }
    }

    @Override
    public void turnedAway(Order order, Outcome why) {
        ended.add(new Exchange<>(0, okhttp3.Headers.of(), null, null, why));
    }

    @Override
    public HostState load(Host host) {
        return HostState.FRESH;
    }

    @Override
    public void save(Effect.Save save) {
        // There is no second owner to read it.
    }

    @Override
    public Optional<Copy> load(WebUrl url) {
        return Optional.ofNullable(robotsCopies.get(url));
    }

    @Override
    public void save(WebUrl url, Copy copy) {
        robotsCopies.put(url, copy);
    }

    @Override
    public void close() throws InterruptedException {
        dispatcher.close();
        client.close();
    }
}
