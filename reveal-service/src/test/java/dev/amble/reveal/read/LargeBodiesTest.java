package dev.amble.reveal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the 512 MB heap that this module's tests have, and that ends them when it runs out. */
@Isolated
class LargeBodiesTest {
    private static final int MB = 1024 * 1024;

    @Test
    void theLargestBodiesCanAllComeAtOnce() {
        byte[] tags = "<a>".repeat(8 * MB).getBytes(UTF_8);
        byte[] prose = ("<title>긴 글</title><p>" + "word ".repeat(3 * MB)).getBytes(UTF_8);
        byte[] sitemap = ReaderFixture.gzipped(
                ("<urlset>" + ReaderFixture.counted("<url><loc>/#</loc><x>" + "y".repeat(990) + "</x></url>", 50_000)
                                + "</urlset>")
                        .getBytes(UTF_8));

        List<CompletableFuture<Finding>> readings = Stream.of(tags, tags, tags, prose, prose, sitemap, sitemap)
                .map(body -> CompletableFuture.supplyAsync(
                        () -> ReaderFixture.read(
                                body == sitemap ? ReaderFixture.SITEMAP : ReaderFixture.PAGE,
                                body,
                                "text/html; charset=utf-8"),
                        work -> new Thread(work).start()))
                .toList();

        assertThat(readings.get(0).join()).isEqualTo(new Finding.Unusable("holds more than 500,000 tags"));
        assertThat(((Finding.Page) readings.get(3).join()).title()).isEqualTo("긴 글");
        assertThat(((Finding.Sitemap) readings.get(6).join()).pages()).hasSize(50_000);
        readings.forEach(CompletableFuture::join);
    }

    @Test
    void aShortPageThatGrowsInMemoryIsRefused() {
        String formatting = ReaderFixture.counted("<b id=# " + ReaderFixture.counted("a# ", 500) + ">", 12);
        String longBase = "<base href=/" + "a/".repeat(3000) + ">";

        assertThat(why(ReaderFixture.read(ReaderFixture.PAGE, "<p>" + formatting + "<p>x".repeat(20_000))))
                .contains("too large to read");
        assertThat(why(ReaderFixture.read(
                        ReaderFixture.GALLERY, longBase + ReaderFixture.counted("<a href=#></a>", 5000))))
                .contains("too large to read");
        assertThat(why(ReaderFixture.read(ReaderFixture.GALLERY, "<script>image=" + "[".repeat(2 * MB))))
                .contains("too large to read");
    }

    @Test
    void aFindingIsBounded() {
        assertThat(why(ReaderFixture.read(ReaderFixture.records("i", "'.'"), "<i></i>".repeat(50_001))))
                .isEqualTo("holds more than 50,000 entries");
        assertThat(why(ReaderFixture.read(ReaderFixture.records("i", "'.'"), "<i>".repeat(20) + "x".repeat(MB))))
                .contains("more than 16,000,000 bytes");
        assertThat(ReaderFixture.read(ReaderFixture.records("i", "'.'"), "<i>" + "x".repeat(2 * MB))
                        .toString())
                .contains("is longer than 2,000,000");
        assertThat(why(ReaderFixture.read(ReaderFixture.PAGE, "<p>" + " ".repeat(24 * MB))))
                .isEqualTo("holds more than 24 MB of text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            p                        | {select: '.', regex: '(.*a){25}b'} | <p>~        | takes too long
            p:matches((.*a){25}b)    | '.'                                | <p>~        | takes too long
            p[id~=(.*a){25}b]        | '.'                                | <p id=~>    | takes too long
            $[?(@.x =~ /(.*a){25}b/)] | $.x                               | [{"x":"~"}] | takes too long
            $[?(/(.*a){25}b/ =~ @.x)] | $.x                               | [{"x":"~"}] | takes too long
            p:matches(^a(?=a)) + p   | '.'                                | <p>~<p>next | "a":"next"
            p:has(> b:matchesOwn(a+)) | i                                 | <p><b>~</b><i>in</i><p><i>out</i> | "a":"in"
            $..[?(@.x =~ /A+/i)]     | $.y                                | [{"x":"~","y":"in"}] | "a":"in"
            """)
    void noPatternOfAJobRunsWithoutEnd(String item, String field, String body, String finding) {
        assertThat(ReaderFixture.read(ReaderFixture.records(item, field), body.replace("~", "a".repeat(60)))
                        .toString())
                .contains(finding);
    }

    @Test
    void twoLongArraysAreNotCompared() {
        String json = "[{\"a\":[%s0],\"b\":[%s2]}]".formatted("0,".repeat(200_000), "1,".repeat(200_000));

        assertThat(why(ReaderFixture.read(ReaderFixture.records("$[?(@.a anyof @.b)]", "$.c"), json)))
                .contains("compares two arrays");
    }

    @Test
    void nestingAndEntitiesAreBounded() {
        String laughs = "<!DOCTYPE svg [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><svg width='&b;' viewBox='"
                + "1".repeat(9000) + " " + "1".repeat(9000) + "'/>";

        assertThat(why(ReaderFixture.read(ReaderFixture.records("$.a", "$.b"), "[".repeat(100_000))))
                .contains("nested more than 500");
        assertThat(ReaderFixture.read(ReaderFixture.ORIGINAL, laughs))
                .isEqualTo(new Finding.Picture("image/svg+xml", "svg", 300, 150, null));
    }

    @Test
    void unclosedFeedEntriesAreWalkedOnce() {
        var feed = (Finding.Gallery) ReaderFixture.read(
                ReaderFixture.GALLERY, "<rss>" + ReaderFixture.counted("<item><enclosure url='/#.jpg'/>", 2000));

        assertThat(feed.candidates()).hasSize(2000);
    }

    private static String why(Finding finding) {
        return ((Finding.Unusable) finding).why();
    }
}
