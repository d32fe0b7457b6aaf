package dev.amble.e2e.captures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.CheckReport;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Api.Answer;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** A replay reads what an earlier run captured, asks no site, and changes nothing that a job remembers. */
class ReplayTest {
    private final Installation amble = Installation.shared();

    @Test
    void newSelectorsReadOldAnswersEvenAfterRedirectsRetriesAnd304s() {
        var tries = new AtomicInteger();
        try (Site site = Site.start()) {
            site.route(
                            "/",
                            Tier.CRAWL,
                            visit -> !visit.header("If-None-Match").isEmpty()
                                    ? Response.status(304)
                                    : Response.html(
                                                    "<li><a href=/moved>1</a><li><a href=/flaky>2</a><u href=/never></u>"
                                                            + site.host())
                                            .with("ETag", "\"list\""))
                    .route("/moved", Tier.DETAIL, visit -> Response.redirect("/one"))
                    .route(
                            "/one",
                            Tier.DETAIL,
                            visit -> !visit.header("If-None-Match").isEmpty()
                                    ? Response.status(304)
                                    : Response.html("<h1>하나</h1><time>3시간 전</time>" + site.host())
                                            .with("ETag", "\"1\""))
                    .route(
                            "/flaky",
                            Tier.DETAIL,
                            visit -> tries.getAndIncrement() == 1
                                    ? Response.status(500)
                                    : Response.html("<h1>Two</h1><time>2026-12-05</time>"));
            String job = "{name: replayed, seeds: ['%s'], multiplier: 0.5, list: {item: li, link: %s}, fields: {%s}%s}";
            String title = "title: {select: h1}";
            String first =
                    run(job.formatted(site.url("/"), "a@href", title, "")).run();
            // As if the first run had been ten days ago.
            amble.sql()
                    .sql("update capture set captured_at = captured_at - interval '10 days' where run_id = ?")
                    .param(first)
                    .update();
            String second =
                    run(job.formatted(site.url("/"), "a@href", title, "")).run();
            List<String> requested = site.requested();
            List<String> remembered = remembered();
            String replay = ", replay: " + second;

            String withDate =
                    job.formatted(site.url("/"), "a@href", title + ", at: {select: time, type: datetime}", replay);
            RunSummary replayed = run(withDate);
            RunSummary missed = run(job.formatted(site.url("/"), "u@href", title, replay));
            CheckReport checked = amble.api().post("/api/checks", withDate).as(CheckReport.class);

            assertThat(replayed.status()).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(replayed.requests()).isZero();
            assertThat(field(replayed, "title")).containsExactly("Two", "하나");
            Instant relative =
                    OffsetDateTime.parse(field(replayed, "at").get(1)).toInstant();
            assertThat(Duration.between(relative, Instant.now()).toHours()).isBetween(10 * 24 + 2L, 10 * 24 + 4L);
            assertThat(amble.api().get("/api/runs/" + missed.run() + "/skipped").text())
                    .contains(site.url("/never"), "not_captured", "not captured in run " + second);
            assertThat(checked.problems()).isEmpty();
            assertThat(checked.pages()).hasSize(2);
            assertThat(site.requested()).isEqualTo(requested);
            assertThat(remembered()).isNotEmpty().isEqualTo(remembered);
        }
    }

    @Test
    void aPageThatScriptsBuiltIsReadFromItsStoredRendering() {
        Machine.program("chromium");
        try (Site site = Site.start()) {
            site.page("/", """
                            <title>Feed</title><ul></ul><script>
                            fetch('/rows?' + Math.random()).then(r => r.text()).then(t => document.querySelector('ul').innerHTML = t)
                            </script>""").route("/rows", Tier.DETAIL, visit -> Response.html("<li><b>One</b><i>1</i>"));
            String job =
                    "{seeds: ['%s'], multiplier: 0.5, render: always, list: {item: li}, fields: {title: {select: %s}}%s}";
            String live = run(job.formatted(site.url("/"), "b", "")).run();
            List<String> requested = site.requested();

            RunSummary replayed = run(job.formatted(site.url("/"), "i", ", replay: " + live));

            assertThat(field(replayed, "title")).containsExactly("1");
            assertThat(site.requested()).isEqualTo(requested);
            assertThat(amble.api()
                            .get("/api/runs/" + live + "/export?format=warc-full")
                            .text())
                    .contains("WARC-Type: conversion");
        }
    }

    @Test
    void theBrowserGetsCapturedAnswersAlsoForWhatItsCacheGave() {
        Machine.program("chromium");
        try (Site site = Site.start()) {
            String script =
                    "fetch('/feed').then(r => r.text()).then(t => document.querySelector('main').innerHTML = t)";
            site.page("/", "<title>Feed</title><main></main><script src=/feed.js></script>")
                    .file(
                            "/feed.js",
                            Response.of("text/javascript", script).with("Cache-Control", "public, max-age=600"))
                    .route("/feed", Tier.DETAIL, visit -> Response.html("<img src=/1.jpg width=600 height=400>"))
                    .picture("/1.jpg", 1, 1200, 800);
            String job = "{seeds: ['%s'], multiplier: 0.5, limit: 1%s}";
            run(job.formatted(site.url("/"), ""));
            String fromCache = run(job.formatted(site.url("/"), "")).run();
            List<String> requested = site.requested();

            RunSummary replayed = run(job.formatted(site.url("/"), ", replay: " + fromCache));

            assertThat(replayed.saved()).isEqualTo(1);
            assertThat(site.requested()).isEqualTo(requested).containsOnlyOnce("/feed.js");
        }
    }

    @Test
    void aRunThatCannotBeReplayedIsRefused() {
        Answer refused = amble.api().post("/api/runs", "{seeds: ['http://127.0.0.1:9/'], replay: '0000'}");

        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.text()).contains("cannot replay: there is no run 0000");
    }

    private RunSummary run(String job) {
        return amble.awaitVerdict(
                amble.api().post("/api/runs", job).as(RunSummary.class).run());
    }

    private List<String> field(RunSummary run, String name) {
        return amble.sql()
                .sql("select fields ->> ? from history.items where run = ? order by url")
                .params(name, run.run())
                .query(String.class)
                .list();
    }

    private List<String> remembered() {
        return amble.sql().sql("""
                        select r::text from record r where job = 'replayed'
                        union all select k::text from known_copy k where job = 'replayed'
                        union all select m::text from mark m where job = 'replayed' order by 1""").query(String.class).list();
    }
}
