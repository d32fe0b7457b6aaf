package dev.amble.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.amble.e2e.harness.Scratch;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Thousands of made-up sites: every address from 127.100.0.1 on is one. Each page has about 20 KB of text. */
final class ManyHosts implements AutoCloseable {
    private static final String PROSE = "<p>%s</p>\n"
            .formatted("수집 속도 host queue polite image record page ".repeat(8))
            .repeat(44);

    static {
        System.setProperty("sun.net.httpserver.maxIdleConnections", "10000");
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final AtomicInteger served = new AtomicInteger();
    private final Function<String, Stream<String>> linksOfPath;
    private final HttpServer server;

    private ManyHosts(Function<String, Stream<String>> linksOfPath) throws IOException {
        this.linksOfPath = linksOfPath;
        // No socket can listen on a range of addresses, so it listens on all, and answers only loopback.
        server = HttpServer.create(new InetSocketAddress(0), 4096);
        server.createContext("/", this::serve);
        server.start();
    }

    /** Each site has {@code pages} pages, with 50 links among them on each. */
    static ManyHosts withPages(int pages) throws IOException {
        return new ManyHosts(path -> IntStream.range(0, 50).mapToObj(n -> n % pages == 0 ? "/" : "/page/" + n % pages));
    }

    /** Each page names 190 of ten million others. */
    static ManyHosts endless() throws IOException {
        return new ManyHosts(
                path -> new Random(path.hashCode()).ints(190, 0, 10_000_000).mapToObj(n -> "/wiki/문서_" + n));
    }

    Path seeds(int hosts, Path folder) {
        return Scratch.write(
                folder.resolve("seeds.txt"),
                IntStream.range(0, hosts)
                        .mapToObj(n -> "http://127.100.%d.%d:%d/"
                                .formatted(
                                        n / 250,
                                        n % 250 + 1,
                                        server.getAddress().getPort()))
                        .collect(Collectors.joining("\n")));
    }

    int pagesServed() {
        return served.get();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (!exchange.getRemoteAddress().getAddress().isLoopbackAddress() || path.contains(".")) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            var html = new StringBuilder("<!doctype html><title>" + exchange.getLocalAddress() + path + "</title><ul>");
            linksOfPath.apply(path).forEach(link -> html.append("<li><a href=\"" + link + "\">" + link + "</a>"));
            byte[] body = html.append("</ul>").append(PROSE).toString().getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            served.incrementAndGet();
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
