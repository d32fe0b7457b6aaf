package dev.amble.fetcher.wire.body;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.wire.WireFixture;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import okhttp3.OkHttpClient;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DrippingBodiesTest {
    @ParameterizedTest
    @CsvSource({
        "1, -1, 30",
        "5000, -1, 30",
        "1, 1000000, 30",
        "5000, 5000000, 30",
        "10, 1400, 0",
        "5000, 700000, 0",
        "20000, -1, 0"
    })
    void slowWillDoIfTheEndIsInSight(int bytesASecond, long length, int refusedAtSecond) {
        var watch = new SlowBodyDetector(Duration.ofSeconds(30), Duration.ofSeconds(150));
        int second = 1;
        try {
            for (; second <= 140; second++) {
                watch.add(bytesASecond, 1_000_000_000, length - (long) second * bytesASecond);
            }
            second = 0;
        } catch (RefusedBodyException e) {
            assertThat(e.failure().passing()).isFalse();
        }
        assertThat(second).isEqualTo(refusedAtSecond);
    }

    @ParameterizedTest
    @CsvSource({"1000, 60000, drips", "60000, 2000, AMBLE_REQUEST_TIMEOUT"})
    void aBodyThatNeverEndsGetsNoSecondTry(int periodMillis, int wholeMillis, String reason) throws Exception {
        try (var listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                var fixture = new WireFixture(
                        new OkHttpClient.Builder(),
                        "",
                        true,
                        Duration.ofMillis(periodMillis),
                        Duration.ofMillis(wholeMillis))) {
            new Thread(new FutureTask<>(() -> drip(listener))).start();
            var failed = (Outcome.Failed) fixture.fetch(WebUrl.of("http://127.0.0.1:" + listener.getLocalPort()))
                    .trouble();
            assertThat(failed.why().detail()).contains(reason);
            assertThat(failed.passing()).isFalse();
        }
    }

    /** Until the client hangs up. */
    private static Void drip(ServerSocket listener) throws Exception {
        try (Socket socket = listener.accept()) {
            socket.getInputStream().read();
            socket.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(ISO_8859_1));
            while (true) {
                socket.getOutputStream().write('.');
                Thread.sleep(20);
            }
        }
    }
}
