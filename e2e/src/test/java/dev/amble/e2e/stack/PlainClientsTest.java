package dev.amble.e2e.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Site;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A team's own program needs only Kafka's clients and JDBC. */
class PlainClientsTest {
    private final Installation amble = Installation.shared();

    @Test
    void aSeedSentTwiceGivesOneRunWithItsItemsVerdictAndHistory() throws SQLException {
        try (Site site = Site.start().gallery(3)) {
            String request = UUID.randomUUID().toString();
            String seed = """
                    {"kind": "images", "seeds": ["%s"], "requestId": "%s"}""".formatted(site.url("/"), request);
            amble.kafka().send("amble.seeds", seed);
            amble.kafka().send("amble.seeds", seed);

            JsonNode verdict =
                    json(amble.kafka().read("amble.results", request, 1).get(0));
            assertThat(verdict.path("status").asString()).as("%s", verdict).isEqualTo("complete");
            String run = verdict.path("run").asString();

            var items = amble.kafka().read("amble.items", request, 3);
            assertThat(items).allSatisfy(item -> {
                assertThat(item.key()).isEqualTo(json(item).path("id").asString());
                assertThat(json(item).path("run").asString()).isEqualTo(run);
                assertThat(json(item).path("width").asInt()).isEqualTo(1200);
            });
            assertThat(items)
                    .extracting(item -> json(item).path("url").asString())
                    .containsOnly(
                            site.url("/originals/1.jpg"), site.url("/originals/2.jpg"), site.url("/originals/3.jpg"));

            assertThat(history(run)).isEqualTo("complete, 3 saved");
            assertThat(site.requested()).doesNotHaveDuplicates();
            site.assertSpaced(1);
            amble.assertNoLeaks(run);
        }
    }

    @Test
    void aRefusedSeedGetsAFailedVerdictWithTheReason() {
        String request = UUID.randomUUID().toString();
        amble.kafka().send("amble.seeds", """
                {"job": "no-such-job", "requestId": "%s"}""".formatted(request));

        JsonNode verdict = json(amble.kafka().read("amble.results", request, 1).get(0));
        assertThat(verdict.path("status").asString()).isEqualTo("failed");
        assertThat(verdict.path("reason").asString()).contains("no-such-job");
    }

    private String history(String run) throws SQLException {
        try (Connection database = DriverManager.getConnection(amble.endpoints().readOnlyJdbcUrl());
                PreparedStatement query =
                        database.prepareStatement("select status, saved from history.runs where run = ?")) {
            query.setString(1, run);
            ResultSet row = query.executeQuery();
            assertThat(row.next()).isTrue();
            return row.getString("status") + ", " + row.getLong("saved") + " saved";
        }
    }

    private static JsonNode json(ConsumerRecord<String, String> record) {
        return Json.MAPPER.readTree(record.value());
    }
}
