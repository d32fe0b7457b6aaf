package dev.amble.fetcher.wire;

import static dev.amble.fetcher.wire.WireFixture.TLS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.message.Request;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Http2Settings.Offer;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against a server on loopback that speaks both versions. Times are checked only as lower bounds. */
class Http2Test {
    private static final long INTERVAL = Duration.ofMillis(125).toNanos();

    private final MockWebServer server = new MockWebServer();
    private final List<Seen> seen = new CopyOnWriteArrayList<>();
    private final OkHttpClient.Builder trusting =
            new OkHttpClient.Builder().sslSocketFactory(TLS.sslSocketFactory(), TLS.trustManager());

    private record Seen(long at, RecordedRequest request) {}

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {426, 505})
    void aSiteThatRefusesHttp1IsAskedWithHttp2FromThenOn(int status) throws Exception {
        WebUrl url = serve(request -> answer(isHttp2(request) ? 200 : status).build());
        try (var fixture = fixture(Offer.WHEN_NEEDED)) {
            assertThat(fixture.fetch(url).trouble())
                    .isEqualTo(Outcome.Failed.forNow(Cause.NETWORK, "HTTP/1.1 refused"));
            assertThat(fixture.fetch(url).body()).asString().isEqualTo("hello");
            assertThat(fixture.fetch(url).body()).asString().isEqualTo("hello");
        }
        assertThat(seen).extracting(each -> isHttp2(each.request())).containsExactly(false, true, true);
        assertThat(seen).extracting(each -> each.request().getConnectionIndex()).containsExactly(0, 1, 1);
    }

    @Test
    void itCanBeTurnedOff() throws Exception {
        WebUrl url = serve(request -> answer(505).build());
        try (var fixture = fixture(Offer.NEVER)) {
            assertThat(fixture.fetch(url).status()).isEqualTo(505);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 200_000})
    void requestsInFlightKeepTheirSpacingAndShareNoConnection(int posted) throws Exception {
        var all = new CountDownLatch(4);
        WebUrl url = serve(request -> {
            all.countDown();
            await().until(() -> all.getCount() == 0);
            return answer(200).build();
        });
        try (var fixture = fixture(Offer.ALWAYS)) {
            long offered = System.nanoTime();
            for (int n = 0; n < 4; n++) fixture.dispatcher.offer(task(url, posted));
            for (int n = 0; n < 4; n++) assertThat(fixture.next().status()).isEqualTo(200);
            List<Long> arrivals = seen.stream().map(Seen::at).sorted().toList();
            for (int n = 0; n < 4; n++) assertThat(arrivals.get(n) - offered).isGreaterThanOrEqualTo(n * INTERVAL);
        }
        assertThat(seen)
                .allMatch(each -> isHttp2(each.request()) && each.request().getBodySize() == posted);
        assertThat(seen).extracting(each -> each.request().getConnectionIndex()).doesNotHaveDuplicates();
    }

    @Test
    void aLeaseLostBeforeTheWriteSendsNothing() throws Exception {
        WebUrl url = serve(request -> answer(200).build());
        var connected = new CountDownLatch(1);
        var lost = new CountDownLatch(1);
        trusting.addNetworkInterceptor(chain -> {
            connected.countDown();
            await().until(() -> lost.getCount() == 0);
            return chain.proceed(chain.request());
        });
        try (var fixture = fixture(Offer.ALWAYS)) {
            fixture.dispatcher.offer(WireFixture.task(url, true));
            connected.await();
            fixture.dispatcher.hold(new Lease(0, 1, Time.LONG_AGO, Time.LONG_AGO));
            lost.countDown();
            await().until(() -> !fixture.dispatcher.busy(0));
            fixture.dispatcher.vacate(0);
            assertThat(fixture.next().trouble()).matches(Reasons::handedOver);
        }
        assertThat(seen).isEmpty();
    }

    @Test
    void aBodyThatDripsIsGivenUp() throws Exception {
        WebUrl url = serve(request -> answer(200)
                .body("x".repeat(50_000))
                .throttleBody(10, 50, TimeUnit.MILLISECONDS)
                .build());
        try (var fixture =
                new WireFixture(trusting, "", true, Duration.ofSeconds(2), Duration.ofSeconds(30), Offer.ALWAYS)) {
            assertThat(Reasons.of(fixture.fetch(url).trouble()).detail()).contains("drips");
        }
    }

    private WebUrl serve(Function<RecordedRequest, MockResponse> answers) throws IOException {
        server.useHttps(TLS.sslSocketFactory());
        server.setDispatcher(new Dispatcher() {
            @Override
            public MockResponse dispatch(RecordedRequest request) {
                seen.add(new Seen(System.nanoTime(), request));
                return answers.apply(request);
            }
        });
        server.start(InetAddress.getLoopbackAddress(), 0);
        return WebUrl.of("https://127.0.0.1:" + server.getPort() + "/");
    }

    private WireFixture fixture(Offer offer) {
        return new WireFixture(trusting, "", true, Duration.ofSeconds(30), Duration.ofSeconds(30), offer);
    }

    private static Order.Task task(WebUrl url, int posted) {
        Order.Task get = WireFixture.task(url, true);
        if (posted == 0) return get;
        Request post = Request.of(url, "POST", "x".repeat(posted), url, Tier.FILE);
        return new Order.Task(get.ticket(), get.epoch(), post, get.terms(), get.reading(), null, false);
    }

    private static MockResponse.Builder answer(int status) {
        return new MockResponse.Builder().code(status).body("hello");
    }

    private static boolean isHttp2(RecordedRequest request) {
        return request.getVersion().equals("HTTP/2");
    }
}
