package dev.amble.reveal.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.draft.JobEditor;
import dev.amble.common.draft.MendReport;
import dev.amble.common.message.Entry;
import java.util.List;
import org.junit.jupiter.api.Test;

class MendTest {
    private static final String SEED = "https://example.com/";
    private static final String JOB = """
            name: events  # as the club calls them
            seeds: [https://example.com/]
            list:
              item: div.card
              link: a@href
              date: .when
              next: b + a@href
            fields:
              # The heading.
              title: h3.subject
              price:
                select: .fee  # in won
                regex: '[\\d,]+'
                type: integer
              text: {select: .body, type: multiline, required: true}
            """;
    private static final String CARD =
            "<div class=card><h4><a href=/post/{n}>{title}</a></h4><span class=when>{date}</span></div>";
    private static final String ROW =
            "<li class=k3x><small>{dmy}</small><a href=/post/{n}><strong>{title}</strong></a></li>";

    private final Inquiries before = new Inquiries(
            SEED,
            Posts.site(
                    "<div>{rows}</div>",
                    CARD,
                    "<h3 class=subject>{title}</h3><p class=fee>{price} won</p><div class=body>{text}</div>"));
    private final List<Entry> stored = before.run(JOB);

    @Test
    void aRedesignIsRepairedUnderTheSameNamesAndComments() {
        var after = new Inquiries(
                SEED,
                Posts.site(
                        "<ol>{rows}</ol>",
                        ROW,
                        "<h1>{title}</h1><dl><dt>참가비<dd>{price}원</dl><section>{text}</section>"));

        MendReport report = after.mend(JOB, stored);
        String mended = JobEditor.apply(JOB, report.with(MendReport.Verdict.REPAIRED));

        assertThat(report.with(MendReport.Verdict.REFUSED)).isEmpty();
        assertThat(mended)
                .contains(
                        "# as the club calls them",
                        "# The heading.",
                        "select: label(참가비)  # in won",
                        "dateFormat: d/M/yyyy");
        assertThat(after.run(mended))
                .map(Entry::fields)
                .isEqualTo(stored.stream().map(Entry::fields).toList());
    }

    @Test
    void aValueThatMovedToTheListIsReadThere() {
        var after = new Inquiries(
                SEED,
                Posts.site(
                        "<div>{rows}</div>",
                        CARD.replace("</h4>", "</h4><em>{price}원</em>"),
                        "<h3 class=subject>{title}</h3><div class=body>{text}</div>"));

        assertThat(after.mend(JOB, stored).with(MendReport.Verdict.REPAIRED))
                .singleElement()
                .satisfies(repair ->
                        assertThat(repair.keys()).containsEntry("select", "em").containsEntry("from", "list"));
    }

    @Test
    void aRepairThatTheStoredValuesDoNotConfirmIsRefused() {
        var after = new Inquiries(
                SEED,
                Posts.site(
                        "<div>{rows}</div>",
                        CARD,
                        "<h3 class=subject>{title}</h3><p class=price>9{n} won</p><div class=body>{text}</div>"));

        MendReport report = after.mend(JOB, stored);

        assertThat(report.with(MendReport.Verdict.REPAIRED)).isEmpty();
        assertThat(report.with(MendReport.Verdict.REFUSED))
                .map(MendReport.Part::path)
                .containsExactly(List.of("fields", "price"));
    }

    @Test
    void storedRecordsAreLookedForOnLaterPages() {
        var after = new Inquiries(
                SEED, Posts.site("<ol>{rows}</ol>", ROW, "<h1>{title}</h1><b>{price}원</b><section>{text}</section>"));

        assertThat(after.mend(JOB, stored.subList(20, 25)).with(MendReport.Verdict.REPAIRED))
                .hasSize(5);
    }

    @Test
    void newAddressesAreRefusedWhereTheyAreTheKey() {
        var after = new Inquiries(
                SEED, Posts.site("<ol>{rows}</ol>", ROW.replace("/post/{n}", "/post/{n}?v=2"), "<h1>{title}</h1>"));

        assertThat(after.mend(JOB, stored).problem()).contains("under other links");
        assertThat(after.mend(JOB + "key: title", stored).problem()).isNull();
    }

    @Test
    void renamedKeysOfJsonAreFound() {
        String job =
                "{\"seeds\": [\"https://example.com/\"], \"list\": {\"item\": \"$.rows[*]\"}, \"fields\": {\"title\": \"$.name\"}}";
        List<Entry> old = new Inquiries(
                        SEED, request -> "{\"rows\": [" + Posts.page(1, "{\"name\": \"{title}\"}", ",") + "]}")
                .run(job);
        var after = new Inquiries(
                SEED,
                request -> "{\"data\": {\"items\": [" + Posts.page(1, "{\"id\": {n}, \"subject\": \"{title}\"}", ",")
                        + "]}}");

        assertThat(JobEditor.apply(job, after.mend(job, old).with(MendReport.Verdict.REPAIRED)))
                .isEqualTo(job.replace("$.rows", "$.data.items").replace("$.name", "$.subject"));
    }
}
