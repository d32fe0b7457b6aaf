package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reply;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Plays the browser's part on the topics, so it needs no Chromium. */
class BrowserRequestsAreReusedTest {
    private final Installation amble = Installation.shared();

    @Test
    void scriptsComeFromTheStoreAndDataOnceInEachRender() {
        Response script = Response.of("text/javascript", "go()").with("Cache-Control", "max-age=600");
        Response data = Response.of("application/json", "[]");
        try (Site waiting = Site.start()
                        .route("/", Tier.CRAWL, visit -> Response.status(429).with("Retry-After", "600"));
                Site site =
                        Site.start().file("/app.js", script).file("/list", data).file("/poll", data)) {
            Terms one = runningOn(waiting);
            Terms another = runningOn(waiting);
            UUID first = UUID.randomUUID();
            UUID second = UUID.randomUUID();

            for (Terms terms : List.of(one, one, another)) ask(site.url("/app.js"), Tier.FILE, first, terms);
            for (UUID render : List.of(first, second)) ask(site.url("/list"), Tier.DETAIL, render, one);
            for (UUID render : List.of(first, first, second)) ask(site.url("/poll"), Tier.DETAIL, render, one);
            ask(site.url("/list"), Tier.DETAIL, UUID.randomUUID(), another);

            assertThat(site.requested())
                    .containsExactly("/robots.txt", "/app.js", "/list", "/poll", "/poll", "/poll", "/list");
            for (Terms terms : List.of(one, another)) amble.api().post("/api/runs/" + terms.run() + "/cancel", "");
        }
    }

    private Terms runningOn(Site waiting) {
        String run = amble.run("pages", waiting.url("/"), "--detach").run();
        long unit = amble.sql()
                .sql("select id from unit where run_id = ?")
                .param(run)
                .query(Long.class)
                .single();
        return new Terms(run, unit, WebUrl.of(waiting.url("/")), Pace.DEFAULT, ZoneOffset.UTC, 0, true, Instant.now());
    }

    private void ask(String url, Tier tier, UUID render, Terms terms) {
        var request = Request.get(WebUrl.of(url), null, tier, Request.Wants.ANYTHING);
        Instant deadline = Instant.now().plus(Installation.PATIENCE);
        var order = new Order.Browser(UUID.randomUUID(), render, "test", deadline, request, Map.of(), terms);
        amble.kafka().send("amble.fetch", Json.write(order));
        String reply = amble.kafka()
                .read("amble.replies", order.id().toString(), 1)
                .get(0)
                .value();
        assertThat(Json.read(reply, Reply.class))
                .isInstanceOfSatisfying(
                        Reply.Answered.class,
                        answer -> assertThat(answer.status()).isEqualTo(200));
    }
}
