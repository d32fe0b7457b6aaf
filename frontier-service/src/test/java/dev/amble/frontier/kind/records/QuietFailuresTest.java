package dev.amble.frontier.kind.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Pager;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.InMemoryRing;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuietFailuresTest {
    private static final String JOB = """
            name: board
            seeds: [https://example.com/]
            list: {item: li, pageParam: page}
            fields: {id: b, author: i}
            key: id
            """;

    private final InMemoryRecords job = new InMemoryRecords();

    /** Each word is a page's answers in turn: a number of entries, or x for a 400. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 3 1       | 7 | 4 | false
            3 3         | 6 | 5 | false
            3 03 1      | 7 | 5 | false
            3 x3 1      | 7 | 5 | false
            3 3 01      | 7 | 5 | false
            3 00 3 1    | 7 | 6 | true
            3 3 xx 1    | 7 | 6 | true
            """)
    void anEmptyPageEndsACountedListOnlyIfNothingFollows(String pages, int saved, int requests, boolean alerts) {
        Map<Integer, Integer> visits = new HashMap<>();
        String[] answers = pages.split(" ");

        var ring = run("").crawl(errand -> {
            int page = errand.url().query() == null
                    ? 0
                    : Integer.parseInt(errand.url().query().substring(5));
            int visit = visits.merge(page, 1, Integer::sum) - 1;
            char answer = page < answers.length ? answers[page].charAt(visit) : '0';
            return answer == 'x'
                    ? Answers.status(errand, 400)
                    : Answers.read(errand, page(page, answer - '0', "Ann", true));
        });

        assertThat(ring.items).hasSize(saved);
        assertThat(ring.requested).hasSize(requests);
        assertThat(ring.alerts).hasSize(alerts ? 1 : 0);
    }

    @Test
    void aFieldThatStopsHavingValuesAlertsUntilItIsMended() {
        assertThat(night(1, 30, "Ann", "")).isEmpty();
        assertThat(night(2, 2, null, "")).isEmpty();
        assertThat(night(3, 2, null, ""))
                .singleElement()
                .asString()
                .contains("author has a value in 0 of the last 4 records", "30 of 30", "amble mend");
        assertThat(night(4, 0, null, "")).isEmpty();
        assertThat(night(5, 1, null, "")).hasSize(1);
        assertThat(night(6, 1, null, "alert: {minFill: 0, minListed: 0}")).isEmpty();
        assertThat(night(7, 5, "Ann", "")).isEmpty();
        assertThat(night(8, 1, null, "")).isEmpty();
    }

    @Property(tries = 30, seed = "17")
    void aFieldThatIsOftenEmptyRaisesNoAlertByChance(@ForAll long seed) {
        var random = new Random(seed);
        var fill = new FieldFill("items", "file", new FieldFill.Rate(100, 30), FieldFill.Rate.NONE, null);
        for (int night = 0; night < 20; night++) {
            fill = fill.after(
                    new FieldFill.Rate(
                            3, random.doubles(3).filter(draw -> draw < 0.4).count()),
                    Instant.EPOCH,
                    0.25);
            assertThat(fill.collapsed(0.25)).isFalse();
        }
    }

    private List<String> night(int night, int records, String author, String setting) {
        return run(setting.isEmpty() ? "alert: {minListed: 0}" : setting)
                .crawl(errand -> Answers.read(errand, page(night, records, author, false)))
                .alerts
                .stream()
                .map(Alert::message)
                .toList();
    }

    private InMemoryRing<RecordsState> run(String setting) {
        return new InMemoryRing<>(new RecordsPolicy(), JOB + setting, job::forRun);
    }

    private static Finding.Listing page(int page, int size, String author, boolean counted) {
        List<Entry> entries = IntStream.range(0, size)
                .mapToObj(n ->
                        Json.MAPPER.createObjectNode().put("id", page + "." + n).put("author", author))
                .map(fields -> new Entry(null, null, fields, List.of(), List.of(), List.of()))
                .toList();
        boolean goesOn = counted && size > 0;
        var pager = new Pager(List.of("page"), goesOn ? get(page + 2) : null, false);
        return new Finding.Listing(
                "items", "li", entries, goesOn ? get(page + 1) : null, List.of(), false, null, pager);
    }

    private static Request get(int page) {
        return Request.of(Answers.url("/?page=" + page), "GET", null, null, Tier.CRAWL);
    }
}
