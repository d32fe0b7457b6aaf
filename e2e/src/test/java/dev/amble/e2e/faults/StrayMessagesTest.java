package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class StrayMessagesTest {
    private final Installation amble = Installation.shared();

    @Test
    void outcomesThatComeTwiceOrLateChangeNothing() {
        try (Site site = Site.start().pages(10)) {
            String run = amble.run("pages", site.url("/"), "--depth", 1, "--multiplier", 0.5, "--detach")
                    .run();
            amble.kafka()
                    .read("amble.found", site.url("/"), 3)
                    .forEach(found -> amble.kafka().send("amble.found", found.value()));
            RunSummary verdict = amble.awaitVerdict(run);

            amble.kafka()
                    .read("amble.fetched", site.url("/"), 10)
                    .forEach(late -> amble.kafka().send("amble.fetched", late.value()));
            amble.kafka().read("amble.found", site.url("/"), 24);

            assertThat(verdict.saved()).isEqualTo(10);
            assertThat(verdict.requests()).isEqualTo(site.visits().size()).isEqualTo(11);
            await().atMost(Installation.PATIENCE)
                    .during(Duration.ofSeconds(2))
                    .until(() -> amble.awaitVerdict(run).equals(verdict));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"amble.fetch", "amble.fetched", "amble.found", "amble.render"})
    void anUnreadableMessageIsSetAsideWithItsReason(String topic) {
        String junk = "junk-" + UUID.randomUUID();

        amble.kafka().send(topic, "{" + junk);

        JsonNode rejected = Json.MAPPER.readTree(
                amble.kafka().read("amble.rejected", junk, 1).get(0).value());
        assertThat(rejected.get("topic").asString()).isEqualTo(topic);
        assertThat(rejected.get("reason").asString()).isNotBlank();
    }
}
