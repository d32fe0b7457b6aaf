package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class WebhookTest {
    @Test
    void anAlertIsPostedUntilItIsTaken() {
        try (var board = new Board(3, 10);
                Site chat = Site.start()) {
            var posts = new AtomicInteger();
            chat.route("/hook/secret", Tier.FILE, visit -> Response.status(posts.incrementAndGet() == 1 ? 500 : 200));
            board.layout = Board.Layout.ROWS_RENAMED;

            RunSummary run = Examples.run(board.job("webhook", "alert: {webhook: '" + chat.url("/hook/secret") + "'}"));

            assertThat(run.status()).isEqualTo(RunSummary.Status.ALERTED);
            assertThat(run.toString()).doesNotContain("/hook/secret");
            await().atMost(Installation.PATIENCE).until(() -> posts.get() >= 2);
            Visit taken = chat.visits().get(1);
            assertThat(taken.method()).isEqualTo("POST");
            assertThat(Json.MAPPER.readTree(taken.body()).get("text").asString())
                    .contains("tr.post");
        }
    }
}
