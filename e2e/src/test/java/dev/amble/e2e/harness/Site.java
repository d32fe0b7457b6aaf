package dev.amble.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.amble.common.job.Tier;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A site on a loopback address of its own, and so with a clock of its own in the fetcher. It logs every request. */
public final class Site implements AutoCloseable {
    private static final AtomicInteger NUMBERS = new AtomicInteger();
    private static final ThreadLocal<Duration> ARRIVAL = new ThreadLocal<>();
    /** How late a busy machine may let this server see a request. */
    private static final Duration SLACK = Duration.ofMillis(250);

    /** Runs on a thread of its own, so it may sleep or wait. */
    public interface Handler {
        Response answer(Visit visit) throws Exception;
    }

    private record Route(Tier tier, Handler handler) {}

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Map<String, Route> routes = new ConcurrentHashMap<>();
    private final List<Visit> visits = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private volatile Route otherwise = new Route(Tier.FILE, visit -> Response.status(404));

    private Site(InetAddress address, int port) throws IOException {
        server = HttpServer.create(new InetSocketAddress(address, port), 0);
        server.setExecutor(this::dispatch);
        server.createContext("/", this::serve);
        server.start();
    }

    public static Site start() {
        int number = NUMBERS.getAndIncrement();
        return start(number / 250, number % 250 + 1, 0);
    }

    /** At a fixed address, for stored data that names it. */
    public static Site at(int number, int port) {
        return start(255, number, port);
    }

    private static Site start(int network, int host, int port) {
        try {
            return new Site(InetAddress.getByAddress(new byte[] {127, 77, (byte) network, (byte) host}), port);
        } catch (BindException e) {
            return abort("this machine's loopback has only one address");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String host() {
        return server.getAddress().getAddress().getHostAddress();
    }

    public String url(String path) {
        return "http://" + host() + ":" + server.getAddress().getPort() + path;
    }

    /** A {@code target} with a query answers only that query. {@code tier} is what the spacing check expects. */
    public Site route(String target, Tier tier, Handler handler) {
        routes.put(target, new Route(tier, handler));
        return this;
    }

    /** In place of 404. */
    public Site otherwise(Tier tier, Handler handler) {
        otherwise = new Route(tier, handler);
        return this;
    }

    public Site page(String target, String html) {
        return route(target, Tier.CRAWL, visit -> Response.html(html));
    }

    /** The page behind one item. */
    public Site detail(String target, String html) {
        return route(target, Tier.DETAIL, visit -> Response.html(html));
    }

    public Site file(String target, Response response) {
        return route(target, Tier.FILE, visit -> response);
    }

    /** One {@code subject} looks the same at every size, and unlike any other. */
    public Site picture(String target, int subject, int width, int height) {
        return file(target, Response.of("image/jpeg", Pictures.jpeg(subject, width, height)));
    }

    /** At {@code /}: thumbnails {@code /thumbs/N.jpg} that link to {@code /originals/N.jpg}, of 1200 by 800. */
    public Site gallery(int pictures) {
        var html = new StringBuilder("<title>Gallery</title><main>");
        for (int n = 1; n <= pictures; n++) {
            html.append("<a href=/originals/%d.jpg><img src=/thumbs/%1$d.jpg alt='Picture %1$d'></a>".formatted(n));
            picture("/thumbs/" + n + ".jpg", n, 300, 200).picture("/originals/" + n + ".jpg", n, 1200, 800);
        }
        return page("/", html + "</main>");
    }

    /** {@code /}, titled "Page 0", links to {@code /page/1} and so on: {@code pages} in all. */
    public Site pages(int pages) {
        var links = new StringBuilder();
        for (int n = 1; n < pages; n++) {
            links.append("<a href=/page/%d>Page %1$d</a> ".formatted(n));
            page("/page/" + n, "<title>Page %d</title><p>This is page %1$d. <a href=/>Home</a>".formatted(n));
        }
        return page("/", "<title>Page 0</title>" + links);
    }

    public List<Visit> visits() {
        return visits.stream().sorted(Comparator.comparing(Visit::at)).toList();
    }

    /** What was asked for, in order, with queries. */
    public List<String> requested() {
        return visits().stream().map(Visit::target).toList();
    }

    /**
     * Checks the spacing rule over every stretch of requests, not only neighbours, so that the slack is granted once
     * and a pace that is only a little too quick still shows.
     */
    public void assertSpaced(double multiplier) {
        for (Tier tier : Tier.values()) {
            Duration interval = Duration.ofNanos((long) (tier.interval().toNanos() * multiplier));
            Duration due = Duration.ZERO;
            for (Visit visit : visits()) {
                if (visit.tier().interval().compareTo(tier.interval()) < 0) continue;
                assertThat(visit.at().plus(SLACK))
                        .as("the start of %s by the %s interval, among %s", visit.target(), tier, visits())
                        .isGreaterThanOrEqualTo(due);
                due = Collections.max(List.of(due, visit.at())).plus(interval);
            }
        }
    }

    /** The time is taken here, since on a busy machine a new thread can start much later. */
    private void dispatch(Runnable exchange) {
        Duration at = Visit.now();
        threads.execute(() -> {
            ARRIVAL.set(at);
            exchange.run();
        });
    }

    private void serve(HttpExchange exchange) throws IOException {
        Duration at = ARRIVAL.get();
        try (exchange) {
            Route route = routes.getOrDefault(
                    exchange.getRequestURI().toString(),
                    routes.getOrDefault(exchange.getRequestURI().getPath(), otherwise));
            var visit = new Visit(
                    at,
                    route.tier(),
                    exchange.getRequestMethod(),
                    exchange.getRequestURI(),
                    exchange.getRequestHeaders(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            visits.add(visit);
            Response response = route.handler().answer(visit);
            response.headers().forEach(header -> exchange.getResponseHeaders().add(header.getKey(), header.getValue()));
            exchange.sendResponseHeaders(response.status(), response.body().length == 0 ? -1 : response.body().length);
            exchange.getResponseBody().write(response.body(), 0, response.sent());
        } catch (Exception e) {
            throw new IOException("The connection is dropped", e);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
