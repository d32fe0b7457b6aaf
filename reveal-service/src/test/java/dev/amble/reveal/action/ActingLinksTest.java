package dev.amble.reveal.action;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.action.ActionGuard;
import dev.amble.common.job.Tier;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.read.ReaderFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class ActingLinksTest {
    private static final ActionRules SIGNED_IN = new ActionRules(true, List.of());
    private static final String TEXT = "<p>" + "A page with enough text to be taken for one. ".repeat(10);

    @ParameterizedTest
    @CsvFileSource(resources = "links.txt", delimiter = '¦', quoteCharacter = '`')
    void eachLinkIsTakenOrLeftOutWithAReason(String verdict, String link) {
        assertThat(leavesOut(link, ActionRules.DEFAULT)).as("without a session").isEqualTo(verdict.equals("acts"));
        assertThat(leavesOut(link, SIGNED_IN)).as("with a session").isEqualTo(!verdict.equals("page"));
    }

    @Test
    void theReasonNamesTheEvidenceAndTheRecordHoldsNoToken() {
        Outcome.Read read =
                read(ReaderFixture.PAGE, "<a href='/delete.php?id=5&token=9f2c'>삭제</a>", ActionRules.DEFAULT);

        assertThat(read.leftOut())
                .containsExactly(new LeftOut(
                        WebUrl.of("https://site.example/delete.php?id=5&token="),
                        "link.acts",
                        "it seems to act: its address says \"delete\", and its label says \"삭제\","
                                + " and it carries a one-time token (token)"));
    }

    @ParameterizedTest
    @CsvSource({"?p=5#respond, true", "?p=5&replytocom=2, true", "?p=6, false", "?p=5&x=1, false"})
    void aLinkBackToThePageDoesNotActByItsLabel(String href, boolean kept) {
        WebUrl page = WebUrl.of("https://site.example/?p=5&replytocom=2");
        Html html = Html.parse(new Text("<a href='" + href + "'>Cancel reply</a>", UTF_8), page);
        var acting = new ActingLinks(new ActionGuard(SIGNED_IN), page.root());

        assertThat(new FindingFilter(acting, html).keeps(page.resolve(href).orElseThrow()))
                .isEqualTo(kept);
    }

    @Test
    void anAllowedLinkIsFollowed() {
        var rules = new ActionRules(true, List.of("/vote", "표"));

        assertThat(leavesOut("<a href=/posts/5/vote>", rules)).isFalse();
        assertThat(leavesOut("<a href=/표 data-method=post>", rules)).isFalse();
        assertThat(leavesOut("<a href=/posts/5/delete>", rules)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"vote.php?token=&id=5, true", "https://site.example/vote.php?token=, true", "vote.php?id=6, false"})
    void aPastedUrlAllowsItsLink(String pasted, boolean followed) {
        var rules = new ActionRules(true, List.of(pasted));

        assertThat(leavesOut("<a href='/vote.php?token=9f2c&id=5'>", rules)).isNotEqualTo(followed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            acts  ¦ /ajax.php ¦ action=delete_post&post=5
            acts  ¦ /posts/5  ¦ _method=patch&title=x
            acts  ¦ /api      ¦ {"action": "removeItem", "item": 5}
            doubt ¦ /ajax.php ¦ action=like&post=5
            doubt ¦ /api/like ¦ {"post": 5}
            doubt ¦ /graphql  ¦ {"query": "mutation Star { star(id: 5) }"}
            page  ¦ /graphql  ¦ {"query": "query Feed { posts { likes } }"}
            page  ¦ /ajax.php ¦ action=load_more&page=2&nonce=9f2c
            page  ¦ /search   ¦ q=delete
            """)
    void aScriptsPostIsJudgedWithItsBody(String verdict, String path, String body) {
        WebUrl seed = WebUrl.of("https://site.example/");
        Request post = Request.of(seed.resolve(path).orElseThrow(), "POST", body, seed, Tier.DETAIL);

        assertThat(new ActingLinks(new ActionGuard(ActionRules.DEFAULT), seed).maySend(post))
                .isEqualTo(!verdict.equals("acts"));
        assertThat(new ActingLinks(new ActionGuard(SIGNED_IN), seed).maySend(post))
                .isEqualTo(verdict.equals("page"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            true  ¦ <a href="/photo/5/delete"><img src="/t/5.jpg"></a>
            true  ¦ <a href="/x/5.jpg" onclick="return confirm('Buy it?')"><img src="/t/5.jpg"></a>
            true  ¦ <img src="/t/5.jpg" data-full="/vote.php?id=5">
            false ¦ <a href="/o/5?token=9f2c"><img src="/t/5?token=9f2c"></a>
            false ¦ <a href="/admin/uploads/delete.jpg"><img src="/admin/t/delete.jpg" alt="Delete"></a>
            false ¦ <a href="/photo/5"><img src="/t/5.jpg" alt="Follow the river"></a>
            """)
    void aPictureStaysWhenItsLinkActs(boolean acts, String picture) {
        Outcome.Read read = read(ReaderFixture.GALLERY, "<main>" + picture + "</main>", SIGNED_IN);
        Candidate candidate = ((Finding.Gallery) read.finding()).candidates().get(0);

        assertThat(read.leftOut() != null).isEqualTo(acts);
        assertThat(candidate.detail() == null && candidate.better().stream().allMatch(source -> source.guessed()))
                .isEqualTo(acts);
    }

    @Test
    void aPictureWhoseAddressActsIsNotRequested() {
        Outcome.Read read = read(
                ReaderFixture.GALLERY, "<main><img src='/x.php?do=delete&id=5' width=800></main>", ActionRules.DEFAULT);

        assertThat(((Finding.Gallery) read.finding()).candidates()).isEmpty();
        assertThat(read.leftOut()).hasSize(1);
    }

    @Test
    void sitemapsAndListsAreFilteredToo() {
        var map = (Outcome.Read) ReaderFixture.outcome(
                ReaderFixture.SITEMAP, "https://site.example/a\nhttps://site.example/logout\n", SIGNED_IN);
        Outcome.Read list = read(
                ReaderFixture.linkedRecords(),
                "<li><a href=/p/1>One</a><li><a href=/p/2 data-confirm=Sure>Two</a>",
                SIGNED_IN);

        assertThat(((Finding.Sitemap) map.finding()).pages())
                .extracting(WebUrl::path)
                .containsExactly("/a");
        assertThat(((Finding.Listing) list.finding()).entries())
                .extracting(entry -> entry.link().url().path())
                .containsExactly("/p/1");
    }

    @ParameterizedTest
    @CsvSource({"/logout, true", "/wp-admin/, true", "/callback?token=9f2c&id=5, false", "/report/2023, false"})
    void aRedirectIsJudgedByItsAddressWithoutTokens(String path, boolean acts) {
        assertThat(new ActionGuard(SIGNED_IN)
                        .redirect(WebUrl.of("https://site.example" + path))
                        .isPresent())
                .isEqualTo(acts);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            /bbs/login.php ¦ <script>alert("권한이 없습니다."); document.location.replace("/bbs/login.php");</script>
            /login         ¦ <script>if (confirm('Sign in?')) location.href = '/login'; else history.back()</script>
            /sso           ¦ <p>Your session has expired.<script>location.href = '/sso'</script>
            /login         ¦ <p>Please log in.<meta http-equiv=refresh content="8; url=/login">
            /login         ¦ <script>location.href = '/login'</script>
                           ¦ <h1>Hello</h1><a href=/a>A</a><a href=/b>B</a><script>function f() { alert(1); location.href = '/login' }</script>
            """)
    void withASessionAMoveToTheLoginIsARedirect(String target, String page) {
        Outcome outcome = ReaderFixture.outcome(ReaderFixture.PAGE, "<!doctype html>" + page, SIGNED_IN);

        assertThat(outcome instanceof Outcome.Redirected moved ? moved.target().path() : null)
                .isEqualTo(target);
    }

    private static boolean leavesOut(String link, ActionRules rules) {
        Outcome.Read read = read(ReaderFixture.PAGE, link, rules);
        List<WebUrl> taken = ((Finding.Page) read.finding()).links();
        int leftOut = read.leftOut() == null ? 0 : read.leftOut().size();
        assertThat(taken.size() + leftOut).isOne();
        return taken.isEmpty();
    }

    private static Outcome.Read read(Reading reading, String markup, ActionRules rules) {
        return (Outcome.Read) ReaderFixture.outcome(reading, "<!doctype html>" + TEXT + "</p>" + markup, rules);
    }
}
