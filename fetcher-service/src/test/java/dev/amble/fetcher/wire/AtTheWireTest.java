package dev.amble.fetcher.wire;

import static dev.amble.fetcher.wire.Server.answer;
import static dev.amble.fetcher.wire.WireFixture.TLS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.time.Time;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.zip.GZIPOutputStream;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real sockets to servers on loopback. Times are only ever checked as lower bounds, which load cannot break. */
class AtTheWireTest {
    private static final long INTERVAL = Duration.ofMillis(125).toNanos();

    @Test
    void handshakesThatEndTogetherDoNotBunchTheRequests() throws Exception {
        try (var server = tlsServer();
                var fixture = trustingRig()) {
            server.listening = new CountDownLatch(1);
            for (int i = 0; i < 4; i++) {
                fixture.dispatcher.offer(WireFixture.task(server.url("https", "/" + i), true));
            }
            await().until(() -> server.connections.get() == 4);
            long opened = System.nanoTime();
            server.listening.countDown();
            for (int i = 0; i < 4; i++) {
                assertThat(fixture.next().body()).asString().isEqualTo("secret");
            }
            List<Long> arrivals =
                    server.seen.stream().map(Server.Seen::at).sorted().toList();
            for (int i = 0; i < 4; i++) {
                assertThat(arrivals.get(i) - opened).isGreaterThanOrEqualTo(i * INTERVAL);
            }
        }
    }

    @Test
    void aLeaseLostDuringTheHandshakeSendsNothing() throws Exception {
        try (var server = tlsServer();
                var fixture = trustingRig()) {
            server.listening = new CountDownLatch(1);
            fixture.dispatcher.offer(WireFixture.task(server.url("https", "/"), true));
            await().until(() -> server.connections.get() == 1);
            fixture.dispatcher.hold(new Lease(0, 1, Time.LONG_AGO, Time.LONG_AGO));
            server.listening.countDown();
            await().until(() -> !fixture.dispatcher.busy(0));
            fixture.dispatcher.vacate(0);
            assertThat(fixture.next().trouble()).matches(Reasons::handedOver);
            assertThat(server.seen).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 503 X\r\nRetry-After: 0\r\nContent-Length: 0\r\n\r\n",
                "HTTP/1.1 503 X\r\nRetry-After: 99999999999999999999\r\nContent-Length: 0\r\n\r\n",
                "HTTP/1.1 408 X\r\nContent-Length: 0\r\n\r\n",
                "HTTP/1.1 302 X\r\nLocation: /next\r\nContent-Length: 0\r\n\r\n",
                ""
            })
    void nothingIsResentOrFollowed(String second) throws Exception {
        try (var server = new Server(target -> target.equals("/first") ? answer(200, "") : second);
                var fixture = new WireFixture()) {
            fixture.fetch(server.url("http", "/first"));
            server.hangsUp = true;
            assertThat(fixture.fetch(server.url("http", "/second")).attempt()).isNotNull();
            assertThat(server.targets()).containsExactly("/first", "/second");
        }
    }

    @ParameterizedTest
    @CsvSource({"http, false, 1", "http, true, 2", "https, false, 1", "https, true, 2"})
    void aConnectionIsUsedAgainUnlessTheSiteHasClosedIt(String scheme, boolean hangsUp, int connections)
            throws Exception {
        try (var server = scheme.equals("https") ? tlsServer() : new Server(target -> answer(200, ""));
                var fixture = trustingRig()) {
            server.hangsUp = hangsUp;
            fixture.fetch(server.url(scheme, "/"));
            await().until(() -> !hangsUp || server.hungUp.get() == 1);
            assertThat(fixture.fetch(server.url(scheme, "/")).status()).isEqualTo(200);
            assertThat(server.connections).hasValue(connections);
        }
    }

    @Test
    void gzipIsDecodedAndTheLimitAppliesAfterIt() throws Exception {
        try (var server = new Server(size -> answer(200, gzipped(size.substring(1)), "Content-Encoding: gzip"));
                var fixture = new WireFixture()) {
            assertThat(fixture.fetch(server.url("http", "/" + WireFixture.MAX_BODY))
                            .body())
                    .hasSize(WireFixture.MAX_BODY);
            assertThat(fixture.fetch(server.url("http", "/" + (WireFixture.MAX_BODY + 1)))
                            .trouble())
                    .isEqualTo(
                            Outcome.Failed.forGood(Cause.TOO_LARGE, "larger than 100000 bytes (AMBLE_MAX_BODY_SIZE)"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HTTP/1.1 200 X~Content-Length: 9~~half             | body cut short
            HTTP/1.1 200 X~Transfer-Encoding: chunked~~4~half~ | body cut short
            HTTP/1.1 200 X~Content-Length: 4, 5~~half          | answer is not HTTP
            HTTP/1.1 200 X~Content-Le                          | connection closed without an answer
            SSH-2.0-Other~                                     | answer is not HTTP
            ''                                                 | connection closed without an answer
            """)
    void aBrokenAnswerIsAPassingFailure(String bytes, String detail) throws Exception {
        try (var server = new Server(target -> bytes.replace("~", "\r\n"));
                var fixture = new WireFixture()) {
            server.hangsUp = true;
            assertThat(fixture.fetch(server.url("http", "/")).trouble())
                    .isEqualTo(Outcome.Failed.forNow(Cause.NETWORK, detail));
        }
    }

    @Test
    void aHeadIsMendedUnderTlsToo() throws Exception {
        try (var server = new Server(
                        TLS.sslContext().getServerSocketFactory(),
                        target -> answer(302, "", "Location: /\u00b0\u00a1"));
                var fixture = trustingRig()) {
            WebUrl url = server.url("https", "/");
            assertThat(fixture.fetch(url).target(url)).contains(server.url("https", "/%B0%A1"));
        }
    }

    @Test
    void anUnknownCertificateIsNamed() throws Exception {
        try (var server = tlsServer();
                var fixture = new WireFixture()) {
            assertThat(fixture.fetch(server.url("https", "/")).trouble())
                    .isEqualTo(Outcome.Failed.forNow(Cause.NETWORK, "certificate not trusted"));
        }
    }

    @Test
    void aConnectionToLoopbackIsNotLentToARunWithoutTheRight() throws Exception {
        try (var server = new Server(target -> answer(200, ""));
                var fixture = new WireFixture()) {
            fixture.fetch(server.url("http", "/open"));
            fixture.dispatcher.offer(WireFixture.task(server.url("http", "/closed"), false));
            assertThat(Reasons.of(fixture.next().trouble()).detail()).contains("127.0.0.1", "AMBLE_ALLOW_NET");
            assertThat(server.targets()).containsExactly("/open");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void throughAProxyTheTargetIsGuarded(boolean local) throws Exception {
        try (var proxy = new Server(target -> answer(200, ""));
                var fixture = new WireFixture(
                        new OkHttpClient.Builder(),
                        proxy.url("http", "").toString().replace("//", "//me:pass@"),
                        local)) {
            WebUrl url = proxy.url("http", "/page");
            Exchange<byte[]> exchange = fixture.fetch(url);
            if (local) {
                assertThat(proxy.targets()).containsExactly(url.toString());
                assertThat(proxy.seen.get(0).headers()).contains("Proxy-Authorization: Basic bWU6cGFzcw==");
            } else {
                assertThat(Reasons.of(exchange.trouble()).cause()).isEqualTo(Cause.ADDRESS);
                assertThat(proxy.connections).hasValue(0);
            }
        }
    }

    private static Server tlsServer() throws IOException {
        return new Server(TLS.sslContext().getServerSocketFactory(), target -> answer(200, "secret"));
    }

    private static WireFixture trustingRig() {
        return new WireFixture(
                new OkHttpClient.Builder().sslSocketFactory(TLS.sslSocketFactory(), TLS.trustManager()), "", true);
    }

    private static String gzipped(String size) {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(new byte[Integer.parseInt(size)]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toString(StandardCharsets.ISO_8859_1);
    }
}
