package dev.amble.reveal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.media.FileTypes;
import dev.amble.common.message.ActionRules;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileLinksTest {
    private static final Reading FILES = new Reading.Files(FileTypes.USUAL, 1000, null, null);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <a href=/a.pdf>Report</a>                           | /a.pdf
            <a href=/get.do?id=7>보고서.hwp (34 KB)</a>          | /get.do?id=7
            <a href=/download.php?no=7><img src=disk.gif></a>   | /download.php?no=7
            <a href=/fetch.php?media=plan.pdf>Our plan</a>      | /fetch.php?media=plan.pdf
            <a href=/blob download>Take it</a>                  | /blob
            <video><source src=/v/17></video>                   | /v/17
            <embed src=/a.pdf>                                  | /a.pdf
            <a href=/downloads/>Downloads</a>                   |
            <video src=/live.m3u8></video>                      |
            <a href=/file_delete.php?no=7>삭제</a>               |
            """)
    void findsWhatAPageOffers(String html, String file) {
        var links = (Finding.FileLinks) ReaderFixture.read(FILES, "<title>Post</title><p>Some words. " + html);

        assertThat(links.files())
                .map(link -> link.url().toString())
                .isEqualTo(file == null ? List.of() : List.of("https://site.example" + file));
    }

    @Test
    void anAttachmentBesideAPictureIsNoVersionOfIt() {
        var page = (Finding.Gallery) ReaderFixture.read(ReaderFixture.GALLERY, """
                <main><div><a href=/photo/1.png><img src=/small/1.png></a>
                <a href=/download.php?no=1>개관식.mp4</a> <a href=/download.php?no=2 download>Plan.pdf (2 MB)</a></div></main>""");

        assertThat(page.candidates().get(0).better())
                .map(source -> source.url().path())
                .contains("/photo/1.png")
                .doesNotContain("/download.php");
    }

    @Test
    void aFeedOffersItsEnclosures() {
        byte[] feed = """
                <?xml version="1.0"?><rss version="2.0"><channel><title>Talks</title><item><title>One</title>
                <enclosure url="https://cdn.example/1.mp3" type="audio/mpeg"/></item></channel></rss>""".getBytes(UTF_8);

        assertThat(((Finding.FileLinks) ReaderFixture.read(FILES, feed, "application/rss+xml")).files())
                .map(link -> link.url().toString())
                .containsExactly("https://cdn.example/1.mp3");
    }

    @Test
    void theBytesDecideWhatCame() {
        assertThat(ReaderFixture.read(FILES, "%PDF-1.7\n".repeat(9).getBytes(UTF_8), "text/html"))
                .isEqualTo(new Finding.File("application/pdf", "pdf", List.of()));
        assertThat(ReaderFixture.read(
                        FILES,
                        "<!doctype html><title>Log in</title><form><input name=id><input type=password></form>"
                                .getBytes(UTF_8),
                        "application/pdf"))
                .isNotInstanceOf(Finding.File.class);
    }

    @Test
    void aCrawlOfPagesSaysWhatItPassedOver() {
        var read = (Outcome.Read) ReaderFixture.outcome(
                ReaderFixture.PAGE,
                "<title>Post</title><a href=/a.pdf>a</a><video src=/b.m3u8></video><a href='#/guide'>Guide</a>",
                ActionRules.DEFAULT);

        assertThat(read.leftOut())
                .map(LeftOut::rule)
                .containsExactlyInAnyOrder("link.file", "link.stream", "link.route");
    }
}
