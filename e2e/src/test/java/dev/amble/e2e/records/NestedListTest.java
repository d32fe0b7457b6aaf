package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NestedListTest {
    private static final String JOB = """
            name: nested-list
            seeds: [%s]
            pace: {multiplier: 0.5}
            list: {item: li, link: a@href, date: time}
            fields: {title: {select: h1}}
            follow:
              - name: tags
                list: {item: .tag}
                fields: {name: {select: b}}
            """;

    private final Installation amble = Installation.shared();
    private volatile int posts = 1;
    private volatile String tagClass = "tag";

    @Test
    void aNestedSelectorThatStopsMatchingAlertsAndTheNextRunRecovers() {
        try (Site site = Site.start()) {
            site.route(
                            "/",
                            Tier.CRAWL,
                            visit -> Response.html(IntStream.range(0, posts)
                                    .mapToObj("<li><a href=/post?%d>Post</a><time>2026-01-05</time>"::formatted)
                                    .collect(Collectors.joining())))
                    .route(
                            "/post",
                            Tier.DETAIL,
                            visit -> Response.html("<h1>Post</h1><p class=" + tagClass + "><b>News</b>"));
            String job = JOB.formatted(site.url("/"));

            RunSummary first = run(job);
            posts = 6;
            tagClass = "label";
            RunSummary changed = run(job);
            tagClass = "tag";
            RunSummary mended = run(job);

            assertThat(changed.alerts())
                    .singleElement()
                    .satisfies(alert -> assertThat(alert.message()).contains("tags", ".tag", "5 pages"));
            assertThat(List.of(first, changed, mended)).map(RunSummary::saved).containsExactly(2L, 5L, 5L);
            assertThat(mended.alerts()).isEmpty();
        }
    }

    @Test
    void historyNamesTheParentsOfARecordWhoseKeyIsOnItsOwnPage() {
        try (Site site = Site.start().page("/", "<li><b>post</b><a href=/post>Post</a>")) {
            site.detail("/post", "<h1>Post</h1><a class=author href=/author>Author</a>")
                    .detail("/author", "<h1>A-7</h1>");

            run("""
                    name: keyed-authors
                    seeds: [%s]
                    list: {item: li, link: a@href}
                    fields: {title: {select: h1}}
                    follow:
                      - name: authors
                        list: {item: a.author, link: "@href"}
                        fields: {code: {select: h1}}
                        key: code
                    """.formatted(site.url("/")));

            assertThat(amble.sql()
                            .sql("select parents[1] from history.records where job = 'keyed-authors' and key = 'A-7'")
                            .query(String.class)
                            .list())
                    .containsExactly(site.url("/post"));
        }
    }

    private RunSummary run(String job) {
        return amble.awaitVerdict(
                amble.api().post("/api/runs", job).as(RunSummary.class).run());
    }
}
