package dev.amble.reveal.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Match;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class EntriesTest {
    private static final String BOARD = """
            list: {item: tr, link: a@href, date: .date}
            fields:
              title: h1
              id: {select: "@data-id", from: list, type: integer}
            key: id
            follow:
              - {name: tags, list: {item: li}, fields: {tag: .}}
              - {name: lineup, list: {link: "/game/{parent.id}/lineup"}, fields: {coach: $.coach}}
            """;
    private static final String ROW = "<table><tr data-id=7><td><a href=/7>x</a><td class=date>12-05";

    @Test
    void anEntryWithALinkIsCompletedByItsPage() {
        var reads = new RecordsFixture(BOARD);

        Entry listed = reads.entry(ROW);
        Entry filled = reads.filled(listed, "<h1>Seven</h1><li>a<li>b");

        assertThat(listed.fields()).hasToString("{\"id\":7}");
        assertThat(listed.follow()).isEmpty();
        assertThat(filled.date())
                .isEqualTo(
                        new Entry.Listed(Instant.parse("2026-12-04T15:00:00Z"), Instant.parse("2026-12-05T15:00:00Z")));
        assertThat(filled.fields()).hasToString("{\"title\":\"Seven\",\"id\":7}");
        assertThat(filled.follow().get(0).entries())
                .map(tag -> tag.fields().get("tag").asString())
                .containsExactly("a", "b");
        assertThat(filled.follow().get(1).entries())
                .map(lineup -> RecordsFixture.line(lineup.link()))
                .containsExactly("GET /game/7/lineup");
        assertThat(filled.matches()).isEmpty();
    }

    @Test
    void anEntryWithoutALinkIsCompleteAtOnce() {
        Entry game = new RecordsFixture("""
                list: {item: $.games}
                fields: {id: $.id}
                follow: [{name: innings, list: {item: "$.innings[*]"}, fields: {home: "$[0]"}}]
                """).entry("{\"games\": [{\"id\": 1, \"innings\": [[3, 0]]}, {\"id\": 2}]}");

        assertThat(game.follow().get(0).entries())
                .map(inning -> inning.fields().toString())
                .containsExactly("{\"home\":\"3\"}");
    }

    @Test
    void aRowWithoutItsLinkDateOrKeySaysWhichSelectorFailed() {
        assertThat(new RecordsFixture(BOARD).entry("<table><tr><td>Advert").problems())
                .map(problem -> problem.split(":")[0])
                .containsExactly("link (a@href)", "date (.date)", "id (@data-id)");
    }

    @Test
    void jsonInsideAPageCanBeRead() {
        Entry entry = new RecordsFixture("list: {item: 'script#data'}\nfields: {x: $.a}")
                .entry("<script id=data>{\"a\": \"b\"}</script>");

        assertThat(entry.fields()).hasToString("{\"x\":\"b\"}");
    }

    @Test
    void anErrorPageIsNotTakenForTheEndOfAJsonList() {
        assertThatThrownBy(() -> new RecordsFixture("list: {item: $.a}\nfields: {x: $.b}").listing("<h1>Busy"))
                .hasMessage("item ($.a) needs JSON, but met \"<h1>Busy\"");
    }

    @Test
    void explainingReportsEachSelector() {
        Finding.Listing listing = new RecordsFixture(BOARD, true).listing(ROW);

        assertThat(listing.matches()).extracting(Match::key, Match::count).containsExactly(tuple("item", 1));
        assertThat(listing.entries().get(0).matches())
                .extracting(Match::key, Match::text, Match::value)
                .containsExactly(
                        tuple("link", "/7", "https://example.com/7"),
                        tuple("date", "12-05", "2026-12-05T00:00:00+09:00"),
                        tuple("id", "7", "7"));
    }
}
