package dev.amble.frontier.web.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.draft.DraftReport;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.job.Recipe;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Json;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedJobTest {
    private static final String YAML = """
            name: board
            seeds: [https://example.com/]
            list: {item: tr}
            fields:  # the user's comment
              title: {select: h1, required: true}
              views: {select: .views, type: integer}  # goes with its field
              date: .date
            key: [title]
            """;

    private final EditedJob job = EditedJob.of(YAML);

    @Test
    void aRenamedFieldStaysTheKey() {
        assertThat(job.withFieldRenamed("title", "제목").text()).isEqualTo(YAML.replace("title", "제목"));
    }

    @Test
    void aDroppedFieldTakesOnlyItsOwnLine() {
        assertThat(job.withoutField("views").text()).isEqualTo(YAML.replaceAll("(?m)^  views.*\\n", ""));
    }

    @Test
    void anEditThatWouldBreakTheJobIsRefused() {
        assertThatThrownBy(() -> job.withoutField("title")).hasMessageContaining("tells records apart");
        assertThatThrownBy(() -> job.withFieldRenamed("views", "date")).hasMessageContaining("two fields");
    }

    @Test
    void anExampleAddsOnlyItsFieldAndKeepsEarlierEdits() {
        var sample =
                Json.MAPPER.createObjectNode().put("title", "A").put("views", 3).put("price", 12500);
        var draft = new DraftReport(
                YAML.replace("  date:", "  price: {select: .price, type: integer}\n  date:"),
                List.of(sample),
                List.of(),
                List.of(),
                null);
        EditedJob edited = job.withoutField("views").withFieldRenamed("title", "name");

        assertThat(edited.withFieldFor("12,500원", draft).keys().path("fields").propertyNames())
                .containsExactlyInAnyOrder("name", "date", "price");
        assertThatThrownBy(() -> edited.withFieldFor("A", draft)).hasMessageContaining("already");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6,500원      | 6500                   | true
            $12.50       | 12.5                   | true
            65           | 6500                   | false
            2026. 3. 6.  | "2026-03-06T00:00:00Z" | true
            2026. 3. 5.  | "2026-03-06"           | false
            blue mug     | ["Cup", "Blue mug"]    | true
            mug          | null                   | false
            """)
    void anExampleIsKnownInItsStandardForm(String example, String value, boolean same) {
        assertThat(ExampleValues.same(example, Json.MAPPER.readTree(value))).isEqualTo(same);
    }

    @Test
    void aNewDraftKeepsTheScheduleAndTheSession() {
        String cookies = "example.com\tFALSE\t/\tFALSE\t0\tsid\t1\n";
        EditedJob own = job.withKey("schedule", "every night at 3").withCookies(cookies);

        EditedJob drafted = own.redrafted(
                new DraftReport(YAML.replace("item: tr", "item: li"), List.of(), List.of(), List.of(), null));

        Job parsed = JobParser.parse(drafted.text(), Clock.systemUTC());
        assertThat(drafted.text()).contains("item: li");
        assertThat(parsed.schedule()).isEqualTo("0 3 * * *");
        assertThat(parsed.access().cookies()).contains("sid\t1");
    }

    @Test
    void aRuleThatIsTurnedOffJoinsThoseThatWereOffAlready() {
        var keys = Json.MAPPER.createObjectNode().put("keep", "name.logo");

        RuleSwitch.of(Rule.Group.MARGINS, Recipe.Kind.IMAGES).orElseThrow().applyTo(keys);

        assertThat(keys.toString()).isEqualTo("{\"keep\":[\"name.logo\",\"place.margin\"]}");
    }
}
