package dev.amble.frontier.kind.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.frontier.images.ladder.Pictures;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImagesPolicyTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            SHOWN,       15
            ATTRIBUTE,   15
            GUESSED,     16
            DETAIL_PAGE, 29
            LIGHTBOX,    19
            FEED,        14
            ALBUMS,      17
            """)
    void savesEveryOriginalWithFewRequests(GallerySite.Style style, int mostRequests) {
        var site = new GallerySite(style, 12, 4);
        var ring = ring("").crawl(site);
        assertThat(ring.savedPaths()).containsExactlyInAnyOrderElementsOf(site.originals());
        assertThat(ring.requestedPaths()).hasSizeLessThanOrEqualTo(mostRequests);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            limit: 5          | 5  | 7  | the limit was met
            exclude: [page/2] | 8  | 10 | there is no next page
            include: [full/1] | 3  | 6  | there is no next page
            minPx: 3000       | 0  | 15 | there is no next page
            """)
    void settingsBoundWhatIsFetchedAndSaved(String setting, int saved, int requests, String stop) {
        var ring = ring(setting).crawl(new GallerySite(GallerySite.Style.ATTRIBUTE, 12, 4));
        assertThat(ring.items).hasSize(saved);
        assertThat(ring.requestedPaths()).hasSize(requests);
        assertThat(ring.stopReason).isEqualTo(stop);
    }

    @ParameterizedTest
    @CsvSource({"404, /thumbs/0.png, ", "503, , /thumbs/0.png"})
    void aThumbnailIsSavedOnlyWhereItsOriginalIsGoneForGood(int status, String saved, String skipped) {
        var ring = ring("").crawl(withOriginals(errand -> Answers.status(errand, status), 1));
        assertThat(ring.savedPaths()).isEqualTo(Answers.words(saved));
        assertThat(ring.skippedPaths()).isEqualTo(Answers.words(skipped));
    }

    @Test
    void aRetryAsksAgainForWhatFailed() {
        var ring = ring("").crawl(withOriginals(errand -> Answers.status(errand, 503), 2));
        var mended = new GallerySite(GallerySite.Style.ATTRIBUTE, 2, 4);
        assertThat(ring.retry().crawl(mended).savedPaths()).isEqualTo(mended.originals());
    }

    @Test
    void aFileThatManyAddressesGiveIsAPlaceholder() {
        var ring = ring("").crawl(withOriginals(
                errand -> Answers.read(
                        errand, Answers.document(errand.url(), "removed", null), Pictures.picture("removed", 1000)),
                3));
        assertThat(ring.savedPaths()).containsExactlyInAnyOrder("/thumbs/0.png", "/thumbs/1.png", "/thumbs/2.png");
    }

    @Test
    void ofOnePictureAtTwoSizesTheLargerStays() {
        var ring = ring("").crawl(withOriginals(
                errand -> Answers.read(
                        errand, Pictures.picture("same", errand.url().path().contains("1") ? 3000 : 1500)),
                2));
        assertThat(ring.savedPaths()).containsExactly("/full/1.png");
    }

    @Test
    void aRobotsTagOnTheOriginalAlsoForbidsItsThumbnail() {
        var ring = ring("").crawl(withOriginals(
                errand -> Answers.read(
                        errand, Answers.document(errand.url(), "file", "noimageindex"), Pictures.picture("one", 2000)),
                1));
        assertThat(ring.items).isEmpty();
        assertThat(ring.skipped).extracting(JobEffect.Skip::why).containsExactly(RobotsTags.NO_PICTURES);
    }

    @Test
    void withoutABrowserThumbnailsAreSavedAndTheUserIsTold() {
        var site = new GallerySite(GallerySite.Style.LIGHTBOX, 2, 4);
        var ring = ring("").crawl(errand -> errand.purpose() instanceof Purpose.Render
                ? List.of(new Event.Failed(errand, Outcome.Failed.forGood(Reason.Cause.NO_BROWSER, "no browser")))
                : site.answer(errand));
        assertThat(ring.savedPaths()).containsExactlyInAnyOrder("/thumbs/0.png", "/thumbs/1.png");
        assertThat(ring.notes).singleElement().asString().contains("could not be clicked");
    }

    @Test
    void endlessNextLinksWithoutPicturesEndTheUnit() {
        var ring = ring("").crawl(errand -> Answers.read(
                errand, GallerySite.gallery(List.of(), Answers.url(errand.url().path() + "x"), false)));
        assertThat(ring.requested).hasSize(2);
        assertThat(ring.stopReason).isEqualTo("no pictures were found there");
    }

    @Property(tries = 100, seed = "13")
    void anyOrderAndRepetitionSavesEachOriginalOnce(@ForAll GallerySite.Style style, @ForAll long seed) {
        var random = new Random(seed);
        var site = new GallerySite(style, 1 + random.nextInt(20), 1 + random.nextInt(6));
        int limit = 1 + random.nextInt(30);

        var ring = ring("limit: " + limit).crawl(site, random);

        assertThat(ring.savedPaths())
                .doesNotHaveDuplicates()
                .isSubsetOf(site.originals())
                .hasSize(Math.min(limit, site.pictures()));
        assertThat(ring.requestedPaths()).filteredOn(site.originals()::contains).doesNotHaveDuplicates();
    }

    private static InMemoryRing<ImagesState> ring(String setting) {
        return new InMemoryRing<>(
                new ImagesPolicy(), "kind: images\nseeds: [https://example.com/]\n" + setting, InMemoryCandidates::new);
    }

    private static InMemoryRing.Site withOriginals(InMemoryRing.Site originals, int pictures) {
        var site = new GallerySite(GallerySite.Style.ATTRIBUTE, pictures, 4);
        return errand -> (errand.url().path().startsWith("/full/") ? originals : site).answer(errand);
    }
}
