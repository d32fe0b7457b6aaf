package dev.amble.e2e.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;

/** A deferral uses up no retry, so each of these could otherwise repeat a request for ever. */
class DeferralsEndTest {
    private static final String VIEWER = """
            <dialog id=box></dialog><script>
            for (const tile of document.images) tile.onclick = async () => {
              const url = await (await fetch('/open?' + tile.id, {method: 'POST'})).text();
              box.innerHTML = `<img src="${url}">`;
              box.showModal();
            };
            </script>""";

    @Test
    void aRobotsFileThatExpiresWithinItsCrawlDelayLetsThePageThrough() {
        var robots =
                Response.of("text/plain", "User-agent: *\nCrawl-delay: 35\n").with("Cache-Control", "max-age=10");
        try (Site site = Site.start().pages(1).file("/robots.txt", robots)) {
            Installation amble = Installation.shared();

            String run = start(amble, site, "never");

            await().atMost(Installation.PATIENCE).until(() -> site.requested().size() >= 2);
            amble.api().post("/api/runs/" + run + "/cancel", "");

            assertThat(site.requested()).startsWith("/robots.txt", "/");
        }
    }

    @Test
    void aPageWhoseScriptAlwaysMeetsA429IsNotRenderedForEver() {
        Machine.program("chromium");
        String page = """
                <title>Feed</title><p>Loading
                <script>fetch('/feed').then(() => fetch('/more')).then(() => fetch('/last'))</script>""";
        try (Site site = Site.start()
                .page("/", page)
                .route(
                        "/feed",
                        Tier.DETAIL,
                        visit -> Response.of("application/json", "[]").with("Cache-Control", "no-store"))
                .route("/more", Tier.DETAIL, visit -> Response.status(429).with("Retry-After", "3600"))) {
            Installation amble = Installation.shared();

            String id = start(amble, site, "always");
            RunSummary run = awaitEnd(amble, id, site, "/feed", 6, () -> skipTheWait(amble, id, site));

            assertThat(run.skipped()).isEqualTo(1);
            assertThat(amble.sql()
                            .sql("select reason from history.skipped where run = ?")
                            .param(run.run())
                            .query(String.class)
                            .single())
                    .contains("interrupted 6 times", "answered 429");
        }
    }

    @Test
    void clicksThatDoNotFitIntoOnePageLoadContinueWhereTheyStopped() {
        Machine.program("chromium");
        try (PrivateStack stack = PrivateStack.up(Map.of("AMBLE_BROWSER_RENDER_TIME", "20s"));
                Site site = Site.start()) {
            var page = new StringBuilder("<!doctype html><title>Lightbox</title><main>");
            for (int n = 1; n <= 12; n++) {
                page.append("<img id=%d src=/tiles/photo%1$d.jpg style=cursor:pointer>".formatted(n));
                site.picture("/tiles/photo" + n + ".jpg", n, 300, 200).picture(original("" + n), n, 1200, 800);
            }
            site.page("/", page + "</main>" + VIEWER).route("/open", Tier.DETAIL, visit -> {
                Thread.sleep(2000);
                return Response.of("text/plain", original(visit.uri().getQuery()));
            });
            String run = stack.api()
                    .post("/api/runs", site.url("/"))
                    .as(RunSummary.class)
                    .run();

            awaitEnd(stack, run, site, "/open?1", 2); // the last click of a page load may be cut off

            assertThat(stack.sql()
                            .sql("select width from history.items")
                            .query(Integer.class)
                            .list())
                    .as("%s", site.visits())
                    .hasSize(12)
                    .containsOnly(1200);
        }
    }

    @Test
    void aTaskThatKafkaRefusesDoesNotUndoTheReleaseOfOthers() throws ExecutionException, InterruptedException {
        var renderIsStuck = new CountDownLatch(1);
        try (PrivateStack stack = PrivateStack.up();
                Admin kafka = Admin.create(
                        Map.of("bootstrap.servers", stack.endpoints().kafka()));
                Site rendered = Site.start().pages(1);
                Site failing = Site.start().route("/", Tier.CRAWL, visit -> {
                    renderIsStuck.await();
                    return Response.status(500);
                })) {
            kafka.deleteTopics(List.of("amble.render")).all().get();
            String run = start(stack, failing, "never");
            await().atMost(Installation.PATIENCE)
                    .until(() -> failing.requested().contains("/"));
            start(stack, rendered, "always");
            await().atMost(Installation.PATIENCE)
                    .until(() -> stack.sql()
                            .sql("select exists (select from task where partition is null)")
                            .query(Boolean.class)
                            .single());
            renderIsStuck.countDown();

            assertThat(awaitEnd(stack, run, failing, "/", 3).skipped()).isEqualTo(1);
        }
    }

    private static String start(Installation amble, Site site, String render) {
        var job = Map.of("kind", "pages", "seeds", List.of(site.url("/")), "multiplier", 0.5, "render", render);
        return amble.api().post("/api/runs", job).as(RunSummary.class).run();
    }

    private static String original(String id) {
        return "/view/" + UUID.nameUUIDFromBytes(id.getBytes(UTF_8));
    }

    private static void skipTheWait(Installation amble, String run, Site site) {
        boolean waits = amble.sql()
                .sql("select exists (select from task where run_id = ? and not_before > now() + interval '1 minute')")
                .param(run)
                .query(Boolean.class)
                .single();
        if (!waits) return;
        amble.api().post("/api/hosts/" + site.host() + "/reset", "");
        amble.sql()
                .sql("update task set not_before = now() + interval '1 s' where run_id = ? and state = 'timed'")
                .param(run)
                .update();
    }

    private static RunSummary awaitEnd(Installation amble, String run, Site site, String target, int most) {
        return awaitEnd(amble, run, site, target, most, () -> {});
    }

    /** Fails as soon as the site has had more than {@code most} requests for the target. */
    private static RunSummary awaitEnd(
            Installation amble, String run, Site site, String target, int most, Runnable meanwhile) {
        return await().atMost(Installation.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .failFast(() -> assertThat(Collections.frequency(site.requested(), target))
                        .as("requests for %s among %s", target, site.visits())
                        .isLessThanOrEqualTo(most))
                .until(
                        () -> {
                            meanwhile.run();
                            return amble.api().get("/api/runs/" + run).as(RunSummary.class);
                        },
                        now -> now.endedAt() != null);
    }
}
