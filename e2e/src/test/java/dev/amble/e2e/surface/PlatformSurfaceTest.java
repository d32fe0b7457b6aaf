package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.amble.common.api.Diagnosis;
import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What someone meets who has only curl, psql and a Kafka client. */
class PlatformSurfaceTest {
    private final Installation amble = Installation.shared();
    private final Api api = amble.api();
    private final String request = UUID.randomUUID().toString();

    @Test
    void runsAreFilteredAndAReusedRequestIdIsPointedOut() {
        try (Site site = Site.start().pages(1)) {
            Api.Answer first = api.post("/api/runs", job(site.url("/")));
            String run = amble.awaitVerdict(first.as(RunSummary.class).run()).run();

            assertThat(runs("requestId=" + request)).containsExactly(run);
            assertThat(runs("requestId=" + request + "&status=failed,COMPLETE")).containsExactly(run);
            assertThat(runs("requestId=" + request + "&status=running")).isEmpty();
            assertThat(api.get("/api/runs/" + run + "/items")
                            .json()
                            .at("/rows/0/job")
                            .asString())
                    .isEqualTo(request);
            assertThat(api.post("/api/runs", job(site.url("/"))).text()).doesNotContain("warnings", "differs");

            Api.Answer other = api.post("/api/runs", job(site.url("/other")));
            amble.kafka().send("amble.seeds", Json.write(job(site.url("/third"))));

            assertThat(other.status()).isEqualTo(first.status());
            assertThat(other.json().path("run").asString()).isEqualTo(run);
            assertThat(other.json().at("/warnings/0").asString()).contains("differs (other seeds)");
            assertThat(other.as(RunSummary.class).notes()).anyMatch(note -> note.contains("differs"));
            assertThat(amble.kafka().read("amble.rejected", run, 1).get(0).value())
                    .contains("other seeds");
        }
    }

    @Test
    void anUnknownParameterGetsAWarningAndAnUnknownStatusARefusal() {
        Api.Answer answer = api.get("/api/runs?state=failed&limit=1");

        assertThat(answer.status()).isEqualTo(200);
        assertThat(answer.json().path("warnings")).singleElement().asString().contains("state is unknown", "status");
        assertThat(api.get("/api/jobs?x=1").headers().allValues("Warning"))
                .singleElement()
                .asString()
                .contains("x is unknown");
        assertThat(api.get("/api/runs?limit=1").json().has("warnings")).isFalse();
        assertThat(api.post("/api/drafts?example=a", "").headers().allValues("Warning"))
                .isEmpty();
        assertThat(api.send("DELETE", "/api/runs?job=" + request + "&dryrun=true", "")
                        .text())
                .contains("Nothing was deleted");
        assertThat(api.get("/api/runs?status=done").json().path("detail").asString())
                .contains("complete");
    }

    @Test
    void aStoredJobIsFoundByItsName() {
        api.post("/api/jobs", Map.of("name", request, "kind", "pages", "seeds", List.of("http://site.test/")))
                .as(JsonNode.class);

        assertThat(api.get("/api/jobs/" + request).json().path("kind").asString())
                .isEqualTo("pages");
        assertThat(api.send("DELETE", "/api/jobs/" + request, "").status()).isEqualTo(204);
        assertThat(api.get("/api/jobs/" + request).status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /api/sql?x=1 | {"query": "select 'a+b&c=100%' as t"}  | 200 | a+b&c=100%
            /api/sql     | select 1                               | 400 | must be JSON: {\\"query\\": ...}
            /api/runs    | kind: pagesseeds:  - http://site.test/ | 400 | --data-binary
            /api/jobs    | # a commentname: x                     | 400 | --data-binary
            /api/runs    | url=http://site.test/                  | 400 | send the URL alone
            /api/runs    | {"url": "http://site.test/"}           | 400 | go under \\"seeds\\"
            /api/runs    | {"seeds": ["http://site.test/"         | 400 | close every quote, bracket and brace
            """)
    void whatCurlSendsAsAFormIsUnderstoodOrExplained(String path, String body, int status, String words) {
        Api.Answer answer = api.send("POST", path, body, "Content-Type", "application/x-www-form-urlencoded");

        assertThat(answer.text()).contains(words);
        assertThat(answer.status()).isEqualTo(status);
    }

    @Test
    void aSeedThatIsBrokenJsonIsRejectedWithoutItsText() {
        amble.kafka().send("amble.seeds", "{\"headers\": {\"Authorization\": \"" + request);

        assertThat(amble.kafka()
                        .read("amble.rejected", "close every quote", 1)
                        .get(0)
                        .value())
                .contains("amble.seeds")
                .doesNotContain(request);
    }

    @Test
    void statusGivesAUrlThatPsqlTakes() {
        assumeThat(amble).as("the local stack").isInstanceOf(PrivateStack.class);
        String url = amble.amble("status").out().replaceFirst("(?s).*psql '([^']+)'.*", "$1");

        List<String> psql = List.of(Machine.program("psql"), url, "-Atc", "select count(*) >= 0 from runs");

        assertThat(Child.start(amble.folder(), Map.of(), psql)
                        .finish()
                        .succeeded()
                        .out())
                .isEqualTo("t\n");
    }

    @Test
    void theDoctorChecksEachPart() {
        Machine.program("chromium");
        Diagnosis diagnosis =
                Json.read(amble.amble("doctor", "--json").succeeded().out(), Diagnosis.class);

        assertThat(diagnosis.checks())
                .extracting(Diagnosis.Check::name)
                .containsExactly("kafka", "postgres", "store", "browser", "leases");
        // Other tests may be keeping the browsers busy.
        assertThat(diagnosis.checks())
                .allMatch(check ->
                        check.status() == Diagnosis.Status.OK || check.detail().startsWith("no reveal rendered"));
    }

    @Test
    void theDoctorReportsAFrontierThatDoesNotAnswer() {
        Child.Result result = amble.startWith(
                        Map.of("AMBLE_TOKEN", "any"), "doctor", "--server", "http://127.0.0.1:" + Machine.freePort())
                .finish();

        assertThat(result.exit()).isOne();
        assertThat(result.out()).contains("failed", "cannot reach", "waiting for Kafka or Postgres");
    }

    private Map<String, Object> job(String seed) {
        return Map.of("kind", "pages", "name", request, "seeds", List.of(seed), "requestId", request);
    }

    private List<String> runs(String query) {
        return api.get("/api/runs?" + query).json().findValuesAsString("run");
    }
}
