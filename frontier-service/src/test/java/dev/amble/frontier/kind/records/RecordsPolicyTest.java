package dev.amble.frontier.kind.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.frontier.alert.Alert;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

/** The site is a board of posts, newest first. Post n is dated n days after {@link #DAY_ZERO}, and may have comments. */
class RecordsPolicyTest {
    private static final Instant DAY_ZERO = Instant.parse("2030-01-01T00:00:00Z");
    private static final String JOB = """
            name: board
            kind: records
            seeds: [https://example.com/]
            list: {name: posts, item: li, link: a@href, date: time}
            fields: {title: h1}
            follow:
              - name: comments
                list: {item: .comment}
                fields: {text: p}
            """;

    private final InMemoryRecords job = new InMemoryRecords();

    private record Board(int posts, int perPage, int comments) implements InMemoryRing.Site {
        @Override
        public List<Event> answer(Errand errand) {
            if (errand.purpose() instanceof Purpose.Fields at) {
                return Answers.read(errand, new Finding.Filled(post(at.entry()), false));
            }
            int page = errand.url().query() == null
                    ? 0
                    : Integer.parseInt(errand.url().query().substring("page=".length()));
            int newest = posts - page * perPage;
            List<Entry> entries = IntStream.iterate(newest, n -> n > Math.max(0, newest - perPage), n -> n - 1)
                    .mapToObj(Board::listed)
                    .toList();
            return Answers.read(
                    errand, listing("posts", entries, newest > perPage ? get("/?page=" + (page + 1)) : null));
        }

        private Entry post(Entry listed) {
            List<Entry> below = IntStream.range(0, comments)
                    .mapToObj(n -> new Entry(null, null, fields("comment " + n), List.of(), List.of(), List.of()))
                    .toList();
            return new Entry(
                    listed.link(),
                    listed.date(),
                    listed.fields(),
                    List.of(),
                    List.of(listing("comments", below, null)),
                    List.of());
        }

        private static Entry listed(int n) {
            return new Entry(
                    get("/post/" + n),
                    new Entry.Listed(day(n), day(n + 1)),
                    fields("post " + n),
                    List.of(),
                    List.of(),
                    List.of());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | 9 | 12 | 9 | the listing ended
            limit: 4          | 4 | 6  |   | the limit was met
            since: 2030-01-07 | 4 | 6  | 9 | the listing reached --since
            exclude: [post/9] | 8 | 11 | 9 | the listing ended
            """)
    void aFirstRunMovesTheMarkOnlyIfItMissedNothing(
            String setting, int saved, int requests, Integer markDay, String stop) {
        var ring = run(setting + "\nzone: UTC").crawl(new Board(9, 3, 0));
        assertThat(ring.items).hasSize(saved);
        assertThat(ring.requested).hasSize(requests);
        assertThat(job.mark.newest()).isEqualTo(markDay == null ? null : day(markDay));
        assertThat(ring.stopReason).isEqualTo(stop);
    }

    @Test
    void aSecondRunFetchesOnlyWhatIsNew() {
        run("").crawl(new Board(9, 3, 0));
        var second = run("").crawl(new Board(11, 3, 0));
        assertThat(second.requestedPaths()).containsExactlyInAnyOrder("/", "/?page=1", "/post/11", "/post/10");
        assertThat(second.stopReason).isEqualTo("the listing reached the last run's mark");
    }

    @ParameterizedTest
    @CsvSource({"503, true", "404, false"})
    void aPostThatFailedIsOwedToTheNextRunUnlessItIsGone(int status, boolean owed) {
        run("").crawl(failing("/post/2", status, new Board(9, 3, 0)));
        assertThat(run("").crawl(new Board(9, 3, 0)).savedPaths()).isEqualTo(owed ? List.of("/post/2") : List.of());
        assertThat(job.owed).isEmpty();
    }

    @Test
    void aFailedPageOfTheListAlertsAndKeepsTheMarkUntilARetry() {
        var ring = run("").crawl(failing("/?page=1", 503, new Board(9, 3, 0)));
        assertThat(ring.alerts).extracting(Alert::kind).containsExactly(Alert.Kind.SKIPPED);
        assertThat(job.mark).isEqualTo(Mark.NONE);

        assertThat(ring.retry().crawl(new Board(9, 3, 0)).items).hasSize(9);
        assertThat(job.mark.newest()).isEqualTo(day(9));
    }

    @Test
    void anEmptyListingAlerts() {
        assertThat(run("").crawl(new Board(0, 3, 0)).alerts)
                .extracting(Alert::kind)
                .containsExactly(Alert.Kind.NOTHING_LISTED);
    }

    @Test
    void anInvalidEntryIsSetAsideAndAlerts() {
        var invalid = new Entry(null, null, fields(""), List.of("title is required"), List.of(), List.of());
        var ring = run("").crawl(errand -> Answers.read(errand, listing("posts", List.of(invalid), null)));
        assertThat(ring.items).isEmpty();
        assertThat(ring.alerts)
                .singleElement()
                .extracting(Alert::message)
                .asString()
                .contains("title is required");
    }

    @Test
    void aNestedListThatUsedToHaveRecordsAlertsWhenItIsEmptyOnManyPages() {
        run("").crawl(new Board(2, 10, 1));
        assertThat(run("").crawl(new Board(9, 10, 0)).alerts)
                .extracting(Alert::kind)
                .containsExactly(Alert.Kind.NOTHING_LISTED);
        assertThat(job.owed).hasSize(7);
    }

    @Test
    void pagesThatRepeatTheSameEntriesEndTheList() {
        List<Entry> same = List.of(new Entry(null, null, fields("only"), List.of(), List.of(), List.of()));
        var ring = run("").crawl(errand ->
                Answers.read(errand, listing("posts", same, get(Answers.path(errand.url()) + "x"))));
        assertThat(ring.requested).hasSize(3);
        assertThat(ring.stopReason).isEqualTo("two pages in a row had nothing new");
    }

    @Property(tries = 60, seed = "13")
    void anyOrderAndRepetitionSavesEachRecordOnce(@ForAll long seed) {
        var random = new Random(seed);
        var board = new Board(1 + random.nextInt(20), 1 + random.nextInt(6), random.nextInt(3));
        int limit = 1 + random.nextInt(30);

        var ring = new InMemoryRing<>(new RecordsPolicy(), JOB + "limit: " + limit, new InMemoryRecords()::forRun)
                .crawl(board, random);

        assertThat(ring.items).hasSize(Math.min(limit, board.posts()) * (1 + board.comments()));
        assertThat(ring.requestedPaths()).doesNotHaveDuplicates();
        assertThat(ring.alerts).isEmpty();
    }

    private InMemoryRing<RecordsState> run(String setting) {
        return new InMemoryRing<>(new RecordsPolicy(), JOB + setting, job::forRun);
    }

    private static InMemoryRing.Site failing(String path, int status, Board board) {
        return errand -> errand.url().equals(Answers.url(path)) ? Answers.status(errand, status) : board.answer(errand);
    }

    private static Finding.Listing listing(String name, List<Entry> entries, Request next) {
        return new Finding.Listing(name, "li", entries, next, List.of(), false);
    }

    private static Request get(String path) {
        return Request.of(Answers.url(path), "GET", null, null, Tier.DETAIL);
    }

    private static ObjectNode fields(String text) {
        return Json.MAPPER.createObjectNode().put("text", text);
    }

    private static Instant day(int n) {
        return DAY_ZERO.plus(Duration.ofDays(n));
    }
}
