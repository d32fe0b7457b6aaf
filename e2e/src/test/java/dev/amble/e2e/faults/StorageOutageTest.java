package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.util.FileSystemUtils;

class StorageOutageTest {
    private static PrivateStack stack;

    @BeforeAll
    static void up() {
        stack = PrivateStack.up();
    }

    @AfterAll
    static void down() {
        stack.close();
    }

    @Test
    void aRunRidesOutAMinuteWithoutPostgres() throws IOException, InterruptedException {
        Path settings = stack.home().root().resolve("postgres/data/postgresql.auto.conf");
        String sound = Files.readString(settings);
        try (Crawl crawl = Crawl.start(stack)) {
            crawl.awaitRequests(20);
            Files.writeString(settings, "so that it cannot start again");
            ProcessHandle.of(stack.postgresPid()).orElseThrow().destroyForcibly();
            Thread.sleep(Duration.ofSeconds(30).toMillis());
            int whenLeasesHadLapsed = crawl.requests();
            Thread.sleep(Duration.ofSeconds(30).toMillis());
            assertThat(crawl.requests()).as("requests without a lease").isEqualTo(whenLeasesHadLapsed);

            Files.writeString(settings, sound);
            await().atMost(Installation.PATIENCE)
                    .ignoreExceptions()
                    .until(() ->
                            stack.sql().sql("select true").query(Boolean.class).single());

            crawl.assertEachPageStoredOnceAndPolitely();
        }
    }

    @Test
    void aStoreThatTakesNothingIsWaitedForAndCostsASiteOneRequestAtMost() throws IOException {
        Path segments = stack.bodies().resolve("segments");
        try (Site site = Site.start().pages(4)) {
            await().ignoreExceptions()
                    .until(
                            () -> { // a writer may make the folder again meanwhile
                                FileSystemUtils.deleteRecursively(segments);
                                return Files.createFile(segments) != null; // unlike a permission, this also stops root
                            });
            String run = start(stack, site);

            awaitAlert(stack, run, "Not a directory");
            assertThat(stack.api().get("/api/runs/" + run + "/progress").text()).contains("\"what\":\"the body store");
            await().atMost(Installation.PATIENCE)
                    .until(() -> stack.api().get("/actuator/health").status() == 503);
            assertThat(stack.api().get("/actuator/health/readiness").status()).isEqualTo(200);
            Files.delete(segments);

            assertComplete(stack, run, 4);
            assertThat(site.requested()).filteredOn("/"::equals).hasSizeBetween(1, 2);
        }
    }

    @Test
    void cookiesThatCannotBeWrittenAreWrittenLaterAndNotAskedForAgain() {
        stack.sql().sql("""
                create function full_disk() returns trigger language plpgsql
                as $$ begin raise 'no room for cookies' using errcode = 'disk_full'; end $$;
                create trigger full_disk before insert on cookie_jar execute function full_disk()""").update();
        try (Site site = Site.start()
                .route(
                        "/",
                        Tier.CRAWL,
                        visit -> Response.html("<title>Home</title><p>Hello").with("Set-Cookie", "a=1"))) {
            String run = start(stack, site);

            awaitAlert(stack, run, "no room for cookies");
            stack.sql().sql("drop function full_disk cascade").update();

            assertComplete(stack, run, 1);
            assertThat(site.requested()).containsOnlyOnce("/");
        }
    }

    @Test
    void aHostsStateThatCannotBeWrittenAlertsAndIsWaitedFor() {
        refuseHostStates("disk_full");
        try (Site site = withCrawlDelay()) {
            String run = start(stack, site);

            awaitAlert(stack, run, "no state today");
            stack.sql().sql("drop function no_state cascade").update();

            assertComplete(stack, run, 1);
        }
    }

    @Test
    void aHostsStateThatIsRefusedForGoodHaltsTheHostUntilTheRunIsResumed() {
        refuseHostStates("insufficient_privilege");
        try (Site site = withCrawlDelay()) {
            String run = start(stack, site);

            assertThat(stack.awaitVerdict(run).alerts())
                    .anyMatch(alert -> alert.message().matches(".*host_state.*no state today.*amble resume.*"));
            stack.sql().sql("drop function no_state cascade").update();
            stack.api().post("/api/runs/" + run + "/resume", "").as(RunSummary.class);

            assertComplete(stack, run, 1);
        }
    }

    private static void refuseHostStates(String error) {
        stack.sql().sql("""
                create function no_state() returns trigger language plpgsql
                as $$ begin raise 'no state today' using errcode = '%s'; end $$;
                create trigger no_state before insert on host_state execute function no_state()""".formatted(error)).update();
    }

    /** A Crawl-delay is stored before the next request starts. */
    private static Site withCrawlDelay() {
        byte[] robots = "User-agent: *\nCrawl-delay: 1".getBytes(StandardCharsets.UTF_8);
        return Site.start().pages(1).file("/robots.txt", Response.of("text/plain", robots));
    }

    @Test
    void neitherAFaultOfOneFetcherNorAMissingRevealCostsARequest() throws IOException {
        try (PrivateStack parts = PrivateStack.up("--without", "fetcher,reveal");
                Site site = Site.start().pages(1)) {
            Path temporary = Files.createFile(parts.folder().resolve("not-a-folder"));
            parts.startWith(Map.of("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=" + temporary), "replica", "fetcher")
                    .awaitOutput("is ready");
            String run = start(parts, site);
            assertThat(parts.api().get("/api/doctor").text())
                    .contains("\"healthy\":false", "no reveal reads amble.fetched", "no reveal is running");
            assertThat(parts.api().get("/doctor").text()).contains("state failed", "Start reveal.");

            awaitAlert(parts, run, "cannot write to the temporary folder");
            assertThat(site.requested()).isEmpty();
            Files.delete(temporary);
            Files.createDirectory(temporary);
            await().atMost(Installation.PATIENCE)
                    .until(() ->
                            site.requested().contains("/") && alerts(parts, run).isEmpty());
            parts.kafka().read("amble.fetched", run, 1); // until then, an overdue task is rightly sent again

            parts.sql()
                    .sql("update task set released_at = now() - interval '6 minutes'")
                    .update();
            parts.replica("reveal"); // which takes longer than a sweep
            assertComplete(parts, run, 1);
            assertThat(site.requested()).containsOnlyOnce("/", "/robots.txt");
        }
    }

    private static String start(Installation amble, Site site) {
        var job = Map.of("kind", "pages", "seeds", List.of(site.url("/")), "multiplier", 0.5);
        return amble.api().post("/api/runs", job).as(RunSummary.class).run();
    }

    private static List<String> alerts(Installation amble, String run) {
        return amble.sql()
                .sql("select message from history.alerts where run = ? and kind = 'outage' and not resolved")
                .param(run)
                .query(String.class)
                .list();
    }

    private static void awaitAlert(Installation amble, String run, String cause) {
        await().atMost(Installation.PATIENCE)
                .untilAsserted(() -> assertThat(alerts(amble, run)).anyMatch(message -> message.contains(cause)));
    }

    private static void assertComplete(Installation amble, String run, int pages) {
        RunSummary verdict = amble.awaitVerdict(run);
        assertThat(verdict.status()).as("%s", verdict).isEqualTo(RunSummary.Status.COMPLETE);
        assertThat(verdict.saved()).isEqualTo(pages);
    }
}
