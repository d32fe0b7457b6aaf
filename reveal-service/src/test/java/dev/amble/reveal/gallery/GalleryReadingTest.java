package dev.amble.reveal.gallery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Source;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.rules.PlatformRules;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GalleryReadingTest {
    private final PlatformRules rules = new PlatformRules();
    private final GalleryReader reader = new GalleryReader(rules);

    static List<Case> candidates() throws IOException {
        return Case.in(GalleryReadingTest.class, "candidates.yaml");
    }

    static List<Case> evidence() throws IOException {
        return Case.in(GalleryReadingTest.class, "evidence.yaml");
    }

    static List<Case> links() throws IOException {
        return Case.in(GalleryReadingTest.class, "links.yaml");
    }

    @ParameterizedTest
    @MethodSource
    void candidates(Case example) {
        assertThat(read(example).candidates().stream().map(GalleryReadingTest::brief))
                .containsExactlyElementsOf(example.lines("gives"));
    }

    @ParameterizedTest
    @MethodSource
    void evidence(Case example) {
        Finding.Gallery gallery = read(example);
        Stream<String> taken = gallery.candidates().stream()
                .map(Candidate::decision)
                .map(decision -> (decision.inDoubt() ? "measured " : "kept ") + decision.rule());
        Stream<String> leftOut = gallery.leftOut().stream().map(each -> "left " + each.rule());

        assertThat(Stream.concat(taken, leftOut).collect(Collectors.joining(", ")))
                .isEqualTo(example.text("gives"));
    }

    @ParameterizedTest
    @MethodSource
    void links(Case example) {
        Finding.Gallery gallery = read(example);

        assertThat(gallery.next() == null ? "" : Case.brief(gallery.next())).isEqualTo(example.text("next"));
        if (example.keys().containsKey("then")) {
            assertThat(Case.brief(gallery.paging().afterNext())).isEqualTo(example.text("then"));
        }
        if (example.keys().containsKey("previous")) {
            assertThat(Case.brief(gallery.paging().previous())).isEqualTo(example.text("previous"));
        }
        assertThat(brief(gallery.frames())).isEqualTo(example.text("frames"));
        if (example.keys().containsKey("content")) {
            assertThat(brief(gallery.contentLinks())).isEqualTo(example.text("content"));
        }
    }

    @Test
    void aCandidateCarriesItsCaptionItsDeclaredSizeAndItsEvidence() {
        var example = new Case(Map.of("html", """
                <figure><a href="/uploads/cat.jpg"><img src="/uploads/cat-200x300.jpg" width=100></a><figcaption>A cat</figcaption></figure>
                <img src="/dog.jpg" style="width: 540px" alt="A dog" srcset="/dog-l.jpg 1600w">"""));

        assertThat(read(example).candidates())
                .extracting(
                        Candidate::title,
                        Candidate::shownPx,
                        candidate -> candidate.better().get(0).evidence(),
                        candidate -> candidate.better().get(0).declaredPx())
                .containsExactly(
                        tuple("A cat", 300, Source.Evidence.LINK, 0), tuple("A dog", 0, Source.Evidence.SRCSET, 1600));
    }

    @Test
    void aFeedGivesItsEnclosuresAndThePicturesInItsText() {
        var feed = new Text("""
                <rss xmlns:media="http://search.yahoo.com/mrss/"><channel><title>Photos</title>
                <item><link>https://site.example/p/1</link><enclosure url="/a" type="image/jpeg"/><enclosure url="/a.mp3" type="audio/mpeg"/></item>
                <item><link>/p/2</link><media:group><media:content url="/b-l.jpg" width="1600"/><media:content url="/b-s.jpg" width="400"/></media:group></item>
                <item><link>/p/3</link><description><![CDATA[<a href="c.jpg"><img src="t/c.jpg"></a>]]></description><enclosure url="/p/c.jpg"/></item>
                </channel></rss>""", UTF_8);

        Finding.Gallery gallery = new FeedReader(reader, rules)
                .read(feed, WebUrl.of("https://site.example/rss"), new Reading.Gallery(null, 200, null));

        assertThat(gallery.candidates().stream().map(GalleryReadingTest::brief))
                .containsExactly("/a", "/b-s.jpg /b-l.jpg", "/p/t/c.jpg /p/c.jpg");
        assertThat(brief(gallery.contentLinks())).isEqualTo("/p/1 /p/2 /p/3");
    }

    private Finding.Gallery read(Case example) {
        return reader.read(
                example.page(),
                new Reading.Gallery((String) example.keys().get("select"), 200, null, example.lines("keep")));
    }

    private static String brief(Candidate candidate) {
        return Case.brief(candidate.shown())
                + candidate.better().stream()
                        .map(source -> " " + Case.brief(source))
                        .collect(Collectors.joining())
                + (candidate.detail() == null ? "" : " @" + Case.brief(candidate.detail()))
                + (candidate.clickable() ? " click" : "")
                + (candidate.decision().inDoubt() ? " if large" : "");
    }

    private static String brief(List<WebUrl> urls) {
        return urls.stream().map(Case::brief).collect(Collectors.joining(" "));
    }
}
