package dev.amble.reveal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.store.FolderStore;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.detail.DetailReader;
import dev.amble.reveal.gallery.FeedReader;
import dev.amble.reveal.gallery.GalleryReader;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.rules.PlatformRules;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BodyReadingTest {
    private static final WebUrl URL = WebUrl.of("https://site.example/dir/page");
    private static final Reading PAGE = new Reading.Page(false, null);
    private static final Reading GALLERY = new Reading.Gallery(null, 200, null);
    private static final Reading ORIGINAL = new Reading.Original(WebUrl.of("https://site.example/a.png"), null, null);

    private BodyStore store;
    private Readers readers;

    @BeforeEach
    void open(@TempDir Path folder) {
        store = new FolderStore(folder);
        var rules = new PlatformRules();
        var galleries = new GalleryReader(rules);
        readers = new Readers(store, galleries, new FeedReader(galleries, rules), new DetailReader(rules));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <a href=b>1</a><a href=b#x>2</a><a href=#top>3</a><a href=mailto:a@b.c>4</a><a href=?p=2>5</a> | /dir/b /dir/page?p=2
            <a href=a.PDF></a><a href=a.jpg></a><a href=a.tar.gz></a><a href=/wiki/File:a.png></a>        | /wiki/File:a.png
            <base href=/other/><area href=a><iframe src=b></iframe>                                      | /other/a /other/b
            <frameset><frame src=menu><frame src=main></frameset>                                        | /dir/menu /dir/main
            <meta http-equiv=Refresh content="0; URL='new'">                                             | /dir/new
            <noscript><meta http-equiv=refresh content="0;a"></noscript><iframe src=b></iframe>          | /dir/b
            Warning: mysql_connect() in line 3<br><a href=a></a>                                         | /dir/a
            """)
    void aPageGivesItsLinks(String markup, String links) throws IOException {
        var page = (Finding.Page) read(PAGE, markup.getBytes(UTF_8), "text/html");

        assertThat(page.links().stream().map(link -> link.toString().replace("https://site.example", "")))
                .containsExactly(links.split(" "));
    }

    @Test
    void aQueryKeepsThePagesCharset() throws IOException {
        var page = (Finding.Page) read(
                PAGE,
                "<title>똠방각하</title><a href='/사진?q=검색'></a>".getBytes("x-windows-949"),
                "text/html; charset=euc-kr");

        assertThat(page.title()).isEqualTo("똠방각하");
        assertThat(page.links()).containsExactly(WebUrl.of("https://site.example/%EC%82%AC%EC%A7%84?q=%B0%CB%BB%F6"));
    }

    @Test
    void onlyScriptsThatCouldBuildSomethingCount() throws IOException {
        String idle =
                "<script type='application/ld+json'>{}</script><script src='https://www.googletagmanager.com/gtag/js'></script>";

        assertThat(((Finding.Page) read(PAGE, idle.getBytes(UTF_8), "text/html")).scripted())
                .isFalse();
        assertThat(((Finding.Page) read(PAGE, "<script src=app.js></script>".getBytes(UTF_8), "text/html")).scripted())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %PDF-1.7 and more                   | text/html                | PAGE     | not a page but application/pdf
            {"a": "<b>"}                        | text/html                | PAGE     | not a page but application/json
            plain words                         | text/plain               | GALLERY  | not a page or a picture but text/plain
            ''                                  | text/html                | PAGE     | the answer is empty
            <!doctype html><p>Hello             | application/octet-stream | PAGE     | Page
            BMW and other cars<p>Hello          | text/html                | PAGE     | Page
            <html>try later</html>              | image/png                | ORIGINAL | Detail[sources=[]
            <?xml version="1.0"?><!-- a --><svg width="300" height="200"/> | text/plain | ORIGINAL | width=300, height=200
            <rss><channel/></rss>               | text/xml                 | GALLERY  | Gallery
            """)
    void theBytesSayWhatABodyIs(String body, String type, String reading, String finding) throws IOException {
        Reading asked =
                Map.of("PAGE", PAGE, "GALLERY", GALLERY, "ORIGINAL", ORIGINAL).get(reading);

        assertThat(read(asked, body.getBytes(UTF_8), type).toString()).contains(finding);
    }

    @Test
    void aSitemapIsReadInEveryForm() throws IOException {
        String set =
                "\n\n<?xml version='1.0'?><urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>\n https://site.example/a\n</loc></url></urlset>";
        String index = "<sitemapindex><sitemap><loc>https://site.example/a</loc></sitemap></sitemapindex>";
        List<WebUrl> one = List.of(WebUrl.of("https://site.example/a"));

        assertThat(sitemap(gzipped(set.getBytes(UTF_8)))).isEqualTo(new Finding.Sitemap(one, List.of()));
        assertThat(sitemap(("\uFEFF" + set).getBytes(UTF_8))).isEqualTo(new Finding.Sitemap(one, List.of()));
        assertThat(sitemap("\uFEFFhttps://site.example/a\r\n\r\n".getBytes(UTF_8)))
                .isEqualTo(new Finding.Sitemap(one, List.of()));
        assertThat(sitemap(index.getBytes(UTF_8))).isEqualTo(new Finding.Sitemap(List.of(), one));
        assertThat(sitemap("<html><p>Not found</html>".getBytes(UTF_8))).isInstanceOf(Finding.Unusable.class);
        assertThat(sitemap(gzipped(new byte[60_000_000])).toString()).contains("more than the 50 MB");
    }

    @Test
    void aSignInFormEndsEveryReading() throws IOException {
        byte[] page = "<form id=login></form>".getBytes(UTF_8);

        for (Reading reading : List.of(
                new Reading.Page(false, "#login"),
                new Reading.Gallery(null, 200, "#login"),
                new Reading.Original(URL, null, "#login"))) {
            assertThat(read(reading, page, "text/html")).isEqualTo(new Finding.SignedOut());
        }
        assertThat(read(new Reading.Gallery("a[", 200, null), page, "text/html").toString())
                .contains("CSS selector");
    }

    @Test
    void deepNestingIsNoCrash() throws IOException {
        String page = "<script>x={image:'a.jpg'};" + "[{".repeat(20_000) + "</script>" + "<div>".repeat(20_000)
                + "<img src=/b.jpg>";

        assertThat(read(GALLERY, page.getBytes(UTF_8), "text/html").toString()).contains("/b.jpg");
    }

    @Test
    void aMissingBodyIsNotTheSitesFault() {
        var lost = new Document(URL, new BodyRef("0".repeat(64), 9), null, null, null);

        assertThatThrownBy(() -> readers.read(PAGE, lost)).isInstanceOf(MissingBodyException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', false",
        "'origin, no-referrer', '', true",
        "no-referrer, <meta name=referrer content=origin>, false"
    })
    void theReferrerPolicyHeaderHoldsUnlessThePageNamesAnother(String header, String tag, boolean withheld)
            throws IOException {
        byte[] page = (tag + "<p><img src=https://cdn.example/cat.jpg>").getBytes(UTF_8);
        var document = new Document(
                WebUrl.of("https://site.example/"),
                store.put(new ByteArrayInputStream(page)),
                "text/html",
                null,
                null,
                null,
                null,
                header);

        var gallery = (Finding.Gallery) readers.read(new Reading.Gallery(null, 200, null), document);

        assertThat(gallery.candidates()).extracting(Candidate::noReferer).containsExactly(withheld);
    }

    @Test
    void aMistakeInTheUsersRulesBecomesANoteOnEachGallery(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rules.yaml"), "- name: mine\n  mtach: x\n");
        Html page = Html.parse(new Text("<p>", UTF_8), WebUrl.of("https://site.example/"));

        Finding.Gallery gallery = new GalleryReader(new PlatformRules(file.toString(), Clock.systemUTC()))
                .read(page, new Reading.Gallery(null, 200, null));

        assertThat(gallery.notes()).singleElement().asString().contains("line 2", "mtach", "ignored until");
    }

    private Finding sitemap(byte[] body) throws IOException {
        return read(new Reading.Sitemap(), body, "text/plain");
    }

    private Finding read(Reading reading, byte[] body, String type) throws IOException {
        return readers.read(reading, new Document(URL, store.put(new ByteArrayInputStream(body)), type, null, null));
    }

    private static byte[] gzipped(byte[] plain) throws IOException {
        var zipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(zipped)) {
            gzip.write(plain);
        }
        return zipped.toByteArray();
    }
}
