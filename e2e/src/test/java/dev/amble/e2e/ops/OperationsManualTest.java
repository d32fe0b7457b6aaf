package dev.amble.e2e.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Api.Answer;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The queries of docs/operations.md run, and the rules of docs/alerts.yml name metrics that exist. */
class OperationsManualTest {
    private static final Pattern QUERY = Pattern.compile("(?s)(?<=```sql\n)(select|with) .*?(?=```)");
    private static final Pattern METRIC = Pattern.compile("\\bamble_[a-z_]+");

    private final Installation amble = Installation.shared();

    @BeforeAll
    static void giveThemSomethingToShow() {
        Installation amble = Installation.shared();
        try (Site site = Site.start().gallery(2)) {
            amble.awaitVerdict(amble.api()
                    .post("/api/runs", site.url("/"))
                    .as(RunSummary.class)
                    .run());
        }
    }

    @Test
    void allTenQueriesRun() throws IOException {
        assertThat(found(QUERY, "operations.md")).hasSize(10).allSatisfy(query -> {
            Answer answer = amble.api().post("/api/sql", Map.of("query", query));
            assertThat(answer.status()).as(answer::text).isEqualTo(200);
        });
    }

    @Test
    void everyMetricOfTheRulesExists() throws IOException {
        String scraped = amble.api().get("/actuator/prometheus").text();

        assertThat(found(METRIC, "alerts.yml"))
                .isNotEmpty()
                .allSatisfy(metric -> assertThat(scraped).containsPattern("\n" + metric + "[ {]"));
    }

    private static List<String> found(Pattern pattern, String file) throws IOException {
        String text = Files.readString(Installation.ROOT.resolve("docs").resolve(file));
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }
}
