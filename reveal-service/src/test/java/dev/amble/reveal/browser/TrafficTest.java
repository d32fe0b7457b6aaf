package dev.amble.reveal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Reply;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
@Tag("server")
class TrafficTest {
    private static final RenderOrder.Goal SNAPSHOT = new RenderOrder.Snapshot(new Reading.Page(false, null));

    @RegisterExtension
    final BrowserFixture stage = new BrowserFixture();

    @Test
    void eachRequestGoesOutInItsTierOrNotAtAll() {
        Site site = stage.site()
                .on("/worker.js", "text/javascript", "fetch('/from-worker')")
                .on("/foreign", "text/html", "<script>fetch('/from-frame')</script>");

        stage.render(BrowserFixture.page("requests"), SNAPSHOT);

        assertThat(site.asked())
                .extracting(
                        asked -> asked.request().url().path(),
                        asked -> asked.request().tier())
                .containsExactlyInAnyOrder(
                        tuple("/style.css", Tier.FILE),
                        tuple("/app.js", Tier.FILE),
                        tuple("/worker.js", Tier.FILE),
                        tuple("/data", Tier.DETAIL),
                        tuple("/from-worker", Tier.DETAIL),
                        tuple("/from-frame", Tier.DETAIL),
                        tuple("/foreign", Tier.CRAWL));
    }

    @Test
    void redirectsAreFollowedHopByHopWithTheNewestCookies() throws IOException {
        Site site = stage.site();
        site.on("/a", request -> site.answer(307, "text/plain", "", new Reply.Header("Location", "/b")))
                .on("/b", request -> site.answer(302, "text/plain", "", new Reply.Header("Location", "/c")))
                .on(
                        "/c",
                        request -> site.answer(
                                200,
                                "text/plain",
                                "arrived",
                                new Reply.Header("Set-Cookie", "open=1; Path=/"),
                                new Reply.Header("Set-Cookie", "secret=2; Path=/; HttpOnly")));

        Outcome outcome = stage.render("""
                <body><script>fetch('/a', {method: 'POST', body: '사진', headers: {'X-Token': 't'}}).then(async answer =>
                  document.body.append(`${await answer.text()} at ${answer.url} with [${document.cookie}]`))</script>""", SNAPSHOT);

        assertThat(stage.text(outcome)).contains("arrived at http://site.test/c with [open=1]");
        assertThat(site.asked())
                .extracting(
                        asked -> asked.request().method(),
                        asked -> asked.terms().cookieVersion())
                .containsExactly(tuple("POST", 0L), tuple("POST", 1L), tuple("GET", 2L));
        assertThat(site.asked().get(1).request().payload().bytes())
                .asString(UTF_8)
                .isEqualTo("사진");
        assertThat(site.asked().get(0).headers()).containsEntry("x-token", "t").doesNotContainKey("user-agent");
        assertThat(site.reported(Found.Ended.class).get(0).cookieVersion()).isEqualTo(3);
    }

    @Test
    void aHeaderThatChromiumWouldRefuseDoesNotHoldUpItsAnswer() throws IOException {
        Site site = stage.site();
        site.on("/odd", request -> site.answer(200, "text/plain", "arrived", new Reply.Header("X Odd", "1")));

        Outcome outcome = stage.render(
                "<body><script>fetch('/odd').then(async answer => document.body.append(await answer.text()))</script>",
                SNAPSHOT);

        assertThat(stage.text(outcome)).contains("arrived");
    }

    @Test
    void aSnapshotIsTheFinishedPageInUtf8() throws IOException {
        stage.site().on("/title", "text/plain; charset=utf-8", "완성");
        byte[] page = """
                <meta charset=euc-kr><title>처음</title><body><a href="/find?q=가">찾기</a><script>
                setTimeout(async () => { alert('hello'); document.title = await (await fetch('/title')).text(); }, 600);
                </script>""".getBytes(Charset.forName("EUC-KR"));

        Outcome outcome = stage.render(page, SNAPSHOT);

        assertThat(stage.text(outcome))
                .contains("<meta charset=\"utf-8\">", "찾기")
                .doesNotContain("euc-kr");
        assertThat(BrowserFixture.finding(outcome, Finding.Page.class))
                .extracting(Finding.Page::title, Finding.Page::links)
                .containsExactly("완성", List.of(WebUrl.of(Site.ORIGIN + "/find?q=%B0%A1")));
    }

    @Test
    void aScriptMaySendTheTabOnToTheRealPage() {
        stage.site().on("/real", "text/html", "<title>Real</title>");

        Outcome outcome = stage.render("<script>location.replace('/real')</script>", SNAPSHOT);

        assertThat(BrowserFixture.finding(outcome, Finding.Page.class).title()).isEqualTo("Real");
    }

    @Test
    void aPageThatPollsIsNotWaitedForWithoutEnd() {
        Outcome outcome = stage.render(
                "<title>Chat</title><script>(async () => { for (;;) await fetch('/poll?t=' + Math.random()); })()</script>",
                SNAPSHOT);

        assertThat(BrowserFixture.finding(outcome, Finding.Page.class).title()).isEqualTo("Chat");
    }

    @Test
    void aStoppedRunDefersTheRender() {
        var why = new Reason(Reason.Cause.RUN_STOPPED, "the run is paused");
        var deferred = new Outcome.Deferred(Instant.EPOCH, why);
        stage.site().on("/app.js", request -> new Reply.Unanswered(UUID.randomUUID(), why, deferred));

        assertThat(stage.render("<script src=/app.js></script>", SNAPSHOT)).isEqualTo(deferred);
    }
}
