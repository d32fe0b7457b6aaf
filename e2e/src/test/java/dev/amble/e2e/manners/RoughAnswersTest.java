package dev.amble.e2e.manners;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Pictures;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** One run over sites that each answer in an awkward way. */
class RoughAnswersTest {
    /** Nine links to /after-brotli. */
    private static final byte[] BROTLI =
            HexFormat.of().parseHex("1bfb00f8c56d6c2e719c70fd7a412444b988300be60a6014949b62a3419d7f5ade600a");

    private final Installation amble = Installation.shared();
    private final List<Site> sites = new ArrayList<>();

    @AfterEach
    void close() {
        sites.forEach(Site::close);
    }

    @Test
    void eachIsReadAsABrowserWouldReadIt() throws IOException {
        Site brotli = site().file("/", Response.of("text/html", BROTLI).with("Content-Encoding", "br"));
        Site unlabelled = site().file(
                        "/robots.txt", Response.of("application/gzip", gzip("User-agent: *\nDisallow: /closed")))
                .file("/", Response.of("text/html", gzip("<a href='/closed?a=b|c'>a</a> <a href=/open>b</a>")));
        byte[] korean = "<a href='/사진?q=검색&#128512;&amp;utm_source=a'>검색</a>".getBytes(Charset.forName("EUC-KR"));
        Site legacy = site().file("/", Response.of("text/html; charset=euc-kr", korean));
        Site moved = site().file("/", Response.redirect("/\u00b0\u00a1?q=\u00b0\u00cb#top"));
        Site refresh = site().file("/", Response.status(200).with("Refresh", "0; url=/new"));
        var tries = new AtomicInteger();
        Site partial = site().route(
                        "/",
                        Tier.CRAWL,
                        visit -> tries.getAndIncrement() == 0
                                ? new Response(206, List.of(), "<a href=/half>".getBytes(UTF_8))
                                : Response.html("<a href=/whole>on</a>"));
        List<String> seeds = Stream.of(brotli, unlabelled, legacy, moved, refresh, partial)
                .map(site -> site.url("/"))
                .toList();
        Path list = Scratch.write(amble.folder().resolve("rough-answers.txt"), String.join("\n", seeds));

        amble.run("pages", "--seeds", list, "--depth", 1, "--multiplier", 0.5);

        assertThat(brotli.requested()).contains("/after-brotli");
        assertThat(unlabelled.requested()).contains("/open").noneMatch(target -> target.startsWith("/closed"));
        assertThat(legacy.requested()).contains("/%EC%82%AC%EC%A7%84?q=%B0%CB%BB%F6%26%23128512%3B&utm_source=a");
        assertThat(moved.requested()).contains("/%B0%A1?q=%B0%CB");
        assertThat(refresh.requested()).contains("/new");
        assertThat(partial.requested()).contains("/whole").doesNotContain("/half");
    }

    @Test
    void aCookieOutlastsARedirectByWayOfAnotherHost() {
        Site cookie = site();
        try (Site elsewhere = Site.start().file("/bounce", Response.redirect(cookie.url("/a.jpg")))) {
            cookie.page("/", "<img src=/a.jpg>")
                    .route(
                            "/a.jpg",
                            Tier.FILE,
                            visit -> visit.header("Cookie").equals("ok=1")
                                    ? Response.of("image/jpeg", Pictures.jpeg(1, 1200, 800))
                                    : Response.redirect(elsewhere.url("/bounce"))
                                            .with("Set-Cookie", "ok=1"));
            assertThat(amble.run("images", cookie.url("/"), "--limit", 1).saved())
                    .isEqualTo(1);
        }
    }

    private Site site() {
        Site site = Site.start().otherwise(Tier.CRAWL, visit -> Response.html("<p>The end of " + visit.target()));
        sites.add(site);
        return site;
    }

    private static byte[] gzip(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
