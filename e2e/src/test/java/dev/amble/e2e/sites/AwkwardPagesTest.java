package dev.amble.e2e.sites;

import static dev.amble.e2e.harness.Response.html;
import static dev.amble.e2e.harness.Response.redirect;
import static dev.amble.e2e.sites.Awkward.inTurn;
import static dev.amble.e2e.sites.Awkward.refresh;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.net.URLEncoder;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class AwkwardPagesTest {
    private static final Awkward WEB = new Awkward();
    private static final String END = "<p>The end.";
    private static final String LOGIN = "<title>Sign in</title><form><input type=password></form>";

    private static Site failures;
    private static Site logins;
    private static Site waysBack;
    private static Site redirects;
    private static Site gated;
    private static Site loops;
    private static Site endless;
    private static Site tagged;
    private static Site listed;
    private static Site moved;
    private static Site outside;

    @BeforeAll
    static void crawl() {
        outside = WEB.elsewhere();
        failures = WEB.site("/")
                .page("/", links("/gone", "/busy", "/empty"))
                .page("/gone", "<script>alert('존재하지 않는 게시물입니다.');history.back()</script>")
                .route("/busy", Tier.CRAWL, inTurn(html("<h1>Database error</h1>"), html(END)))
                .page("/empty", " \n");
        logins = WEB.site("/")
                .page("/", links("/private", "/login", "/sso"))
                .file("/private", redirect("/login?to=private"))
                .file("/sso", redirect(outside.url("/signin")))
                .page("/login", LOGIN);
        Site.Handler withWaysBack = visit -> {
            String here = URLEncoder.encode(visit.target(), UTF_8);
            return html(links("/a", "/login?next=" + here, "/join?plan=1&returnUrl=" + here));
        };
        waysBack = WEB.site("/");
        Stream.of("/", "/a", "/login", "/join").forEach(path -> waysBack.route(path, Tier.CRAWL, withWaysBack));
        redirects = WEB.site("/")
                .page("/", links("/a", "/b", "/out", "/hidden"))
                .file("/a", redirect("/one"))
                .page("/b", refresh("0; url=/one"))
                .page("/out", refresh("0; url=" + outside.url("/")))
                .file("/hidden", redirect("/excluded"))
                .page("/one", END);
        gated = WEB.site("/")
                .route(
                        "/robots.txt",
                        Tier.FILE,
                        visit -> visit.headers().containsKey("Cookie")
                                ? Response.of("text/plain", "User-agent: *\nDisallow: /closed")
                                : redirect("/robots.txt").with("Set-Cookie", "bot=1"))
                .route(
                        "/",
                        Tier.CRAWL,
                        visit -> visit.headers().containsKey("Cookie")
                                ? html(links("/open", "/closed"))
                                : html(refresh("0") + "One moment").with("Set-Cookie", "seen=1"))
                .page("/open", END);
        loops = WEB.site("/")
                .page("/", links("/self", "/ping"))
                .file("/self", redirect("/self"))
                .page("/ping", refresh("0;url=/pong"))
                .page("/pong", refresh("0;url=/ping"));
        endless = WEB.site("/?page=1")
                .route("/", Tier.CRAWL, visit -> html(links("/?page=" + (Awkward.page(visit) + 1))));
        tagged = WEB.site("/")
                .page("/", "<meta name=otherbot content=nofollow>" + links("/header", "/meta"))
                .route("/header", Tier.CRAWL, visit -> html(links("/no")).with("X-Robots-Tag", "Amble: NoFollow"))
                .page("/meta", "<meta name=ROBOTS content=none><iframe src=/frame></iframe>" + links("/no"))
                .page("/frame", END);
        listed = WEB.site("/index.xml").page("/post", END).page("/news", END);
        listed.file(
                        "/index.xml",
                        xml("<sitemapindex>%s</sitemapindex>"
                                .formatted(
                                        Stream.of(listed.url("/map.xml"), listed.url("/feed"), outside.url("/map.xml"))
                                                .map("<sitemap><loc>%s</loc></sitemap>"::formatted)
                                                .collect(Collectors.joining()))))
                .file("/map.xml", xml("<urlset><url><loc>%s</loc></url></urlset>".formatted(listed.url("/post"))))
                .file(
                        "/feed",
                        xml("<rss><channel><item><link>%s</link></item></channel></rss>"
                                .formatted(listed.url("/news"))));
        moved = WEB.elsewhere().page("/", links("/inside")).page("/inside", END);
        WEB.site("/").page("/", refresh("0;url=" + moved.url("/")));
        WEB.crawl("pages", "--exclude", "excluded");
    }

    @AfterAll
    static void close() {
        WEB.close();
    }

    @Test
    void whatStandsInForAPageIsAFailure() {
        assertThat(WEB.saved(failures)).containsExactlyInAnyOrder("/", "/busy");
        assertThat(WEB.skipped(failures)).containsExactlyInAnyOrder("/gone missing!", "/empty damaged!");
    }

    @Test
    void aLoginPageIsSavedOnlyWhereItWasAskedFor() {
        assertThat(WEB.saved(logins)).containsExactlyInAnyOrder("/", "/login");
        assertThat(WEB.skipped(logins)).containsExactlyInAnyOrder("/private login!", "/sso login!");
    }

    @Test
    void aLoginPageIsOnePageWhateverItsWayBack() {
        assertThat(WEB.saved(waysBack))
                .containsExactlyInAnyOrder("/", "/a", "/login?next=%2F", "/join?plan=1&returnUrl=%2F");
    }

    @Test
    void redirectsAndRefreshesKeepToTheScope() {
        assertThat(WEB.saved(redirects)).containsExactlyInAnyOrder("/", "/one");
        assertThat(WEB.skipped(redirects)).containsExactlyInAnyOrder("/out scope", "/hidden scope");
        assertThat(outside.requested()).isEmpty();
    }

    @Test
    void aCookieThatIsSetOnTheWayIsReturned() {
        assertThat(WEB.saved(gated)).containsExactlyInAnyOrder("/", "/open");
        assertThat(WEB.skipped(gated)).containsExactly("/closed robots");
    }

    @Test
    void loopsEndSoon() {
        assertThat(WEB.skipped(loops)).containsExactlyInAnyOrder("/self redirects!", "/ping redirects!");
        assertThat(loops.requested()).filteredOn("/self"::equals).hasSize(3);
    }

    @Test
    void anEndlessListIsATrap() {
        assertThat(WEB.skipped(endless)).containsExactly("/?page=6 trap");
    }

    @Test
    void nofollowCoversLinksButNotFrames() {
        assertThat(WEB.saved(tagged)).containsExactlyInAnyOrder("/", "/header", "/meta", "/frame");
        assertThat(tagged.requested()).doesNotContain("/no");
    }

    @Test
    void aSeedMayBeASitemapIndex() {
        assertThat(WEB.saved(listed)).containsExactlyInAnyOrder("/post", "/news");
    }

    @Test
    void aSeedThatMovesTakesItsScopeAlong() {
        assertThat(WEB.saved(moved)).containsExactlyInAnyOrder("/", "/inside");
    }

    private static Response xml(String text) {
        return Response.of("application/xml", text);
    }

    private static String links(String... targets) {
        return Stream.of(targets).map("<a href='%s'>link</a>"::formatted).collect(Collectors.joining());
    }
}
