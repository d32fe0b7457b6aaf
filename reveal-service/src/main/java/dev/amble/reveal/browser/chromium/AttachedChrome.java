package dev.amble.reveal.browser.chromium;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.browser.cdp.BrowserException;
import dev.amble.reveal.browser.cdp.CallRefusedException;
import dev.amble.reveal.browser.cdp.Connection;
import dev.amble.reveal.browser.cdp.SocketWire;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.util.function.SingletonSupplier;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Connects to the Chrome that a job names with {@code --cdp}. */
public final class AttachedChrome {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private final Supplier<HttpClient> client = SingletonSupplier.of(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(TIMEOUT)
            .build());
    private final Predicate<InetAddress> allowed;

    /** @param allowed the addresses that a job may make this service connect to */
    public AttachedChrome(Predicate<InetAddress> allowed) {
        this.allowed = allowed;
    }

    /** @param cdp the {@code http} address of the debugging port, or the {@code ws} address that Chrome prints */
    Connection connect(String cdp) {
        WebUrl given = WebUrl.parse(cdp.contains("://") ? cdp.replaceFirst("(?i)^ws", "http") : "http://" + cdp)
                .orElseThrow(() -> BrowserException.missing("--cdp needs an address such as http://127.0.0.1:9222"));
        try {
            if (!Stream.of(InetAddress.getAllByName(given.host().name())).allMatch(allowed)) {
                throw BrowserException.missing(
                        "--cdp names " + given.host() + ", a private address: add it to AMBLE_ALLOW_NET");
            }
            WebUrl socket =
                    cdp.regionMatches(true, 0, "ws", 0, 2) && !given.path().equals("/") ? given : socketOf(given);
            var address = URI.create(socket.http().uri().toString().replaceFirst("^http", "ws"));
            return verified(Connection.over(new SocketWire(client.get(), address)));
        } catch (IOException | JacksonException | IllegalArgumentException e) {
            int port = given.http().port();
            throw BrowserException.missing(
                    "no Chrome answers at %s:%d: start one with \"chrome --remote-debugging-port=%d"
                                    .formatted(given.host(), port, port)
                            + " --user-data-dir=FOLDER\", or leave out --cdp");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /**
     * Uses only the path from Chrome's response. The host stays the one that was checked and is known to be reachable.
     */
    private WebUrl socketOf(WebUrl port) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(port.http().uri().resolve("/json/version"))
                .timeout(TIMEOUT)
                .build();
        try (InputStream body = client.get()
                .send(request, HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            JsonNode version = Json.MAPPER.readTree(body.readNBytes(16 * 1024));
            WebUrl named =
                    WebUrl.of(version.path("webSocketDebuggerUrl").asString("").replaceFirst("^ws", "http"));
            return new WebUrl(port.http().newBuilder().encodedPath(named.path()).build());
        }
    }

    private static Connection verified(Connection connection) throws IOException {
        try {
            connection.browser().call("Browser.getVersion", Map.of());
            return connection;
        } catch (BrowserException | CallRefusedException e) {
            connection.close();
            throw new IOException(e);
        }
    }
}
