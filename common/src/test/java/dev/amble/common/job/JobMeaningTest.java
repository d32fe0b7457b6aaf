package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobMeaningTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-12-25T03:00:00Z"), ZoneOffset.UTC);
    private static final String RECORDS = "zone: Asia/Seoul\nlist: {item: tr, date: td}\nfields: {title: h1}\n";

    private static Job parse(String lines) {
        return JobParser.parse("seeds: example.com/a\n" + lines, CLOCK);
    }

    @Test
    void aSeedAloneIsAnImagesJobWithTheDefaults() {
        Job job = parse("");

        assertThat(job.seeds()).containsExactly("https://example.com/a");
        assertThat(job.recipe().kind()).isEqualTo(Recipe.Kind.IMAGES);
        assertThat(job.recipe().render()).isEqualTo(Recipe.Render.AUTO);
        assertThat(job.scope()).isEqualTo(new Scope(100, null, List.of(), List.of(), List.of()));
        assertThat(job.pace()).isEqualTo(Pace.DEFAULT);
        assertThat(job.alert()).isEqualTo(AlertRules.DEFAULT);
        assertThat(job.zone()).isEqualTo(ZoneId.of("UTC"));
        assertThat(job.access().keepsSession()).isFalse();
    }

    @Test
    void aJobSurvivesJson() {
        Job job = parse("""
                name: 공지
                schedule: "@daily"
                pace: {cooldown: 30m, cooldownPer: item, batch: 9, batchPause: 1m, quietHours: 22:00-24:00}
                session: {expiredWhen: {select: "form#login"}}
                list: {item: tr, link: {select: a@onclick, regex: 'go.(\\d+)', template: "/v?id={1}"}, pageParam: p, body: p=1}
                fields: {no: {select: .no, type: number, min: 0.5, from: list}}
                key: no
                follow: [{name: lineup, list: {link: "/game/{parent.no}", body: a=1}, fields: {who: $.name}}]
                """);

        assertThat(Json.read(Json.write(job), Job.class)).isEqualTo(job);
        assertThat(job.schedule()).isEqualTo("0 0 * * *");
        assertThat(job.access().keepsSession()).isTrue();
        ListSpec top = ((Recipe.Records) job.recipe()).list();
        assertThat(List.of(top.name(), top.method())).containsExactly("items", "POST");
        assertThat(top.find("lineup").orElseThrow().link())
                .isEqualTo(new LinkSpec(null, null, "/game/{parent.no}", "POST", "a=1"));
    }

    @Test
    void jsonWithTabsAndEscapesMeansTheSame() {
        assertThat(JobParser.parse(
                        "{\n\t\"seeds\": [\"https:\\/\\/example.com/a\"],\n\t\"limit\": 5, \"name\": null}", CLOCK))
                .isEqualTo(parse("limit: 5"));
    }

    @Test
    void aServerLeavesVariablesAsText() {
        assertThat(parse("headers: {X-Key: '${HOME}'}").access().headers()).containsEntry("X-Key", "${HOME}");
    }

    @ParameterizedTest
    @CsvSource({"30m, PT30M", "1.5s, PT1.5S", "1h30m, PT1H30M", "500ms, PT0.5S", "2 days, PT48H", "0, PT0S"})
    void durations(String written, Duration meant) {
        assertThat(parse("pace: {minInterval: " + written + "}").pace().minInterval())
                .isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource({
        "7d, 2026-12-18T03:00:00Z",
        "2026-12-05, 2026-12-04T15:00:00Z",
        "2026.12.5., 2026-12-04T15:00:00Z",
        "2026-12-05 14:30, 2026-12-05T05:30:00Z",
        "2026-12-05T14:30:00Z, 2026-12-05T14:30:00Z"
    })
    void sinceIsInTheJobsZone(String written, Instant meant) {
        assertThat(parse(RECORDS + "since: " + written).options().since()).isEqualTo(meant);
    }
}
