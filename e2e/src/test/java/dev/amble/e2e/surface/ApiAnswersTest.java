package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ApiAnswersTest {
    private final Installation amble = Installation.shared();
    private final Api api = amble.api();

    @Test
    void itemsComeInPagesAndTheirBodiesInASandbox() {
        try (Site site = Site.start().pages(3)) {
            var job = Map.of(
                    "kind",
                    "pages",
                    "seeds",
                    List.of(site.url("/")),
                    "multiplier",
                    0.5,
                    "requestId",
                    UUID.randomUUID());
            String run = api.post("/api/runs", job).as(RunSummary.class).run();
            assertThat(api.post("/api/runs", job).as(RunSummary.class).run()).isEqualTo(run);
            amble.awaitVerdict(run);

            JsonNode first = api.get("/api/runs/" + run + "/items?limit=2").json();
            JsonNode second = api.get("/api/runs/" + run + "/items?limit=2&after="
                            + first.get("next").asString())
                    .json();

            assertThat(first.get("rows").findValuesAsString("title")).containsExactly("Page 0", "Page 1");
            assertThat(second.get("rows").findValuesAsString("title")).containsExactly("Page 2");
            assertThat(List.of(first.get("more").asBoolean(), second.get("more").asBoolean()))
                    .containsExactly(true, false);
            Api.Answer body = api.get("/api/items/" + second.at("/rows/0/id").asString() + "/body");
            assertThat(body.text()).startsWith("<title>Page 2</title>");
            assertThat(body.headers().firstValue("Content-Security-Policy").orElseThrow())
                    .contains("sandbox")
                    .doesNotContain("allow-scripts");
            assertThat(body.headers().firstValue("X-Content-Type-Options")).contains("nosniff");
            assertThat(api.get("/api/runs?limit=1000").json().findValuesAsString("run"))
                    .contains(run);
            assertThat(api.get("/api/runs?after=" + run).json().findValuesAsString("run"))
                    .doesNotContain(run);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /api/runs/no-such-run             | ''                     | 404 | no-such-run
            GET    | /api/runs?limit=0                 | ''                     | 400 | limit
            GET    | /api/alerts?after=soon            | ''                     | 400 | after
            GET    | /api/items/1/body                 | ''                     | 400 | id
            DELETE | /api/jobs/no-such-job             | ''                     | 404 | no-such-job
            POST   | /api/runs                         | ''                     | 400 | empty
            POST   | /api/runs                         | {"limt": 1}            | 400 | limit
            POST   | /api/hosts/site.test/slow         | {"factor": 0.5}        | 400 | only be slowed
            """)
    void aRefusalIsAProblemDetail(String method, String path, String body, int status, String words) {
        Api.Answer answer = api.send(method, path, body);

        assertThat(answer.status()).as(answer::text).isEqualTo(status);
        assertThat(answer.headers().firstValue("Content-Type")).contains("application/problem+json");
        assertThat(answer.json().get("detail").asString()).contains(words);
    }

    @Test
    void aStoredJobKeepsItsSecrets() {
        Path file = Scratch.write(amble.folder().resolve("yearly.yaml"), """
                name: yearly pages
                kind: pages
                seeds: ["http://127.0.0.1:1/"]
                schedule: "0 4 29 2 *"
                headers: {Authorization: "${BOARD_TOKEN}"}
                """);

        amble.startWith(Map.of("BOARD_TOKEN", "open-sesame"), "jobs", "add", file)
                .finish()
                .succeeded();

        assertThat(api.get("/api/jobs").text())
                .contains("yearly pages", "0 4 29 2 *")
                .doesNotContain("open-sesame");
        amble.amble("jobs", "remove", "yearly pages").succeeded();
        assertThat(api.get("/api/jobs").text()).doesNotContain("yearly pages");
    }

    @Test
    void openApiDescribesTheApiAlone() {
        JsonNode description = api.get("/api/openapi").as(JsonNode.class);

        assertThat(description.get("paths").propertyNames())
                .contains("/api/runs", "/api/items/{id}/body", "/api/sql")
                .allMatch(path -> path.startsWith("/api/"));
        JsonNode item = description.at("/components/schemas/Item/properties");
        assertThat(item.at("/kind/enum").toString()).isEqualTo("[\"images\",\"pages\",\"records\",\"files\"]");
        assertThat(item.at("/fields/type").asString()).isEqualTo("object");
    }
}
