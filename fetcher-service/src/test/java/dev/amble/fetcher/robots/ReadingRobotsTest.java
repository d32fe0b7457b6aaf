package dev.amble.fetcher.robots;

import static dev.amble.fetcher.wire.Server.answer;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.wire.Reasons;
import dev.amble.fetcher.wire.Server;
import dev.amble.fetcher.wire.WireFixture;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadingRobotsTest {
    private static final String RULES = "User-agent: *\nDisallow: /closed\n";

    private final WireFixture fixture = new WireFixture();

    @AfterEach
    void close() throws InterruptedException {
        fixture.close();
    }

    @ParameterizedTest
    @CsvSource({"200, false", "404, true", "401, true", "403, true"})
    void itIsReadOnceAndAnyClientErrorLeavesTheSiteOpen(int status, boolean open) throws Exception {
        try (var server =
                new Server(target -> target.equals("/robots.txt") ? answer(status, RULES) : answer(200, ""))) {
            assertThat(ask(server, "/open")).isNull();
            assertThat(ask(server, "/closed") == null).isEqualTo(open);
            assertThat(server.targets()).containsOnlyOnce("/robots.txt").hasSize(open ? 3 : 2);
        }
    }

    @Test
    void anOutageFailsTheTaskForNowAndItIsAskedAgain() throws Exception {
        var status = new AtomicInteger(500);
        try (var server = new Server(target -> answer(status.getAndSet(200), RULES))) {
            assertThat(ask(server, "/")).isEqualTo(Outcome.Failed.forNow(Cause.STATUS, "robots.txt answered 500"));
            assertThat(ask(server, "/")).isNull();
            assertThat(server.targets()).containsExactly("/robots.txt", "/robots.txt", "/");
        }
    }

    @Test
    void a429IsNotTakenForPermission() throws Exception {
        try (var server = new Server(target -> answer(429, "", "Retry-After: 600"))) {
            assertThat(ask(server, "/")).isInstanceOf(Outcome.Deferred.class);
            assertThat(server.targets()).containsExactly("/robots.txt");
        }
    }

    @Test
    void anExpiredCopyOutlivesAnOutage() throws Exception {
        try (var server = new Server(target -> answer(target.equals("/robots.txt") ? 500 : 200, ""))) {
            var expired = new RobotsStore.Copy(RULES.getBytes(UTF_8), Instant.EPOCH, Instant.EPOCH);
            fixture.robotsCopies.put(server.url("http", "/robots.txt"), expired);
            assertThat(Reasons.of(ask(server, "/closed")).cause()).isEqualTo(Cause.ROBOTS);
            assertThat(ask(server, "/open")).isNull();
            assertThat(server.targets()).containsExactly("/robots.txt", "/open");
        }
    }

    @Test
    void aHopToAnotherHostAnswersForTheOriginThatAsked() throws Exception {
        try (var other = new Server(target -> answer(200, RULES));
                var server = new Server(target -> answer(
                        301,
                        "",
                        "Location: " + other.url("http", "/rules").toString().replace("127.0.0.1", "localhost")))) {
            assertThat(Reasons.of(ask(server, "/closed")).cause()).isEqualTo(Cause.ROBOTS);
            assertThat(other.targets()).containsExactly("/rules");
            assertThat(fixture.robotsCopies).containsOnlyKeys(server.url("http", "/robots.txt"));
        }
    }

    @Test
    void theStartOfAHugeFileCounts() throws Exception {
        try (var server = new Server(
                target -> "HTTP/1.1 200 OK\r\nContent-Length: 999999999\r\n\r\n" + RULES + "#\n".repeat(300_000))) {
            assertThat(Reasons.of(ask(server, "/closed")).cause()).isEqualTo(Cause.ROBOTS);
        }
    }

    @Test
    void afterFiveHopsThereIsNone() throws Exception {
        try (var server = new Server(target -> answer(302, "", "Location: /robots.txt"))) {
            assertThat(ask(server, "/page")).isNull();
            assertThat(server.targets()).hasSize(7).endsWith("/page");
        }
    }

    @Test
    void aCrawlDelayOfMinutesClosesNothing() {
        WebUrl url = WebUrl.of("http://example.test/robots.txt");
        byte[] text = "User-agent: *\nDisallow: /\n\nUser-agent: Amble\nCrawl-delay: 900\n".getBytes(UTF_8);
        var file = new RobotsFile(url, text, Instant.EPOCH, Instant.EPOCH);
        assertThat(file.crawlDelay()).hasMinutes(15);
        assertThat(file.allows(WebUrl.of("http://example.test/page"))).isTrue();
    }

    private Outcome ask(Server server, String path) throws InterruptedException {
        fixture.robots.check(WireFixture.task(server.url("http", path), true));
        return fixture.next().trouble();
    }
}
