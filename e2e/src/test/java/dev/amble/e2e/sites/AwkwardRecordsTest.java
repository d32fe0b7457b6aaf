package dev.amble.e2e.sites;

import static dev.amble.e2e.harness.Response.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AwkwardRecordsTest {
    private final Installation amble = Installation.shared();

    @Test
    void theMarkMovesOnlyWhereTheListingWasReadToItsEnd() throws IOException {
        try (var web = new Awkward()) {
            Site broken = board(web).page("/", list(1, "/?page=2")).page("/?page=2", "<p>시스템 점검 중입니다.");
            Site closed = board(web).page("/", "<meta name=robots content=nofollow>" + list(1, "/?page=2"));
            Site endless = board(web)
                    .route(
                            "/",
                            Tier.CRAWL,
                            visit -> html(list(Awkward.page(visit), "/?page=" + (Awkward.page(visit) + 1))));
            Site stub = board(web)
                    .page("/", Awkward.refresh("0;url=/list"))
                    .page("/list", list(1, ""))
                    .detail("/post/b", "<h1>Page not found</h1>");
            Site scripted =
                    board(web).page("/", list(1, "javascript:goPage(2)")).file("/post/b", Response.redirect("/"));
            String name = "awkward-" + stub.host();
            Path job = Files.writeString(amble.folder().resolve(name + ".yaml"), """
                    name: %s
                    seeds: %s
                    list: {item: li, link: a@href, date: time, next: a.next@href}
                    fields: {title: {select: h1}}
                    """.formatted(
                            name,
                            Stream.of(broken, closed, endless, stub, scripted)
                                    .map(site -> '"' + site.url("/") + '"')
                                    .toList()));

            RunSummary run = amble.run("run", job, "--multiplier", 0.5);

            assertThat(run.saved()).isEqualTo(2 + 2 + 1 + 1);
            assertThat(run.alerts().toString()).contains("a maintenance page", "nofollow", "goPage(2)");
            assertThat(closed.requested()).containsExactly("/robots.txt", "/");
            assertThat(endless.requested()).hasSizeLessThan(8);
            assertThat(amble.sql()
                            .sql("select seed from mark where job = ?")
                            .param(name)
                            .query(String.class)
                            .list())
                    .containsExactlyInAnyOrder(endless.url("/"), stub.url("/"));
        }
    }

    @Test
    void countedPagesEndAtABlankPageOrABadRequest() throws IOException {
        try (var web = new Awkward()) {
            Site blank = board(web).page("/", "<table></table>").page("/?page=1", list(1, ""));
            Site refusing = board(web).file("/", Response.status(400)).page("/?page=1", list(1, ""));
            Path job = Files.writeString(amble.folder().resolve(blank.host() + ".yaml"), """
                    seeds: ["%s", "%s"]
                    list: {item: li, link: a@href, pageParam: page}
                    fields: {title: {select: h1}}
                    """.formatted(
                            blank.url("/?page=1"), refusing.url("/?page=1")));

            RunSummary run = amble.run("run", job, "--multiplier", 0.5);

            assertThat(run.saved()).isEqualTo(4);
            assertThat(run.status()).isEqualTo(RunSummary.Status.COMPLETE);
        }
    }

    private static Site board(Awkward web) {
        return web.elsewhere().detail("/post/a", "<h1>First</h1>").detail("/post/b", "<h1>Second</h1>");
    }

    private static String list(int page, String next) {
        return Stream.of("a", "b")
                        .map(post -> "<li><a href=/post/%s?page=%d>Post</a><time>2026-01-05</time></li>"
                                .formatted(post, page))
                        .collect(Collectors.joining())
                + (next.isEmpty() ? "" : "<a class=next href='" + next + "'>Next</a>");
    }
}
