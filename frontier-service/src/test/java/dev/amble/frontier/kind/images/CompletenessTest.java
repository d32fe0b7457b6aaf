package dev.amble.frontier.kind.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Paging;
import dev.amble.common.message.PictureDecision;
import dev.amble.common.message.Source;
import dev.amble.frontier.images.ladder.LinkShape;
import dev.amble.frontier.images.ladder.Pictures;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.policy.Answers;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.InMemoryRing;
import dev.amble.frontier.task.Errand;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sites on which a shortcut or a weak hint could lose pictures. A page is a row of {@code pages}; all else is a file. */
class CompletenessTest {
    private final Map<String, Finding> pages = new HashMap<>();
    private final Map<String, Integer> statuses = new HashMap<>();
    private InMemoryCandidates tables;

    @Test
    void subAlbumsAreFollowedAndTheRestOfTheSiteIsNot() {
        pages.put("/", page(List.of(shown("/1.png")), "/day-1/"));
        pages.put("/day-1/", page(List.of(shown("/2.png")), "/day-1/morning/"));
        pages.put("/day-1/morning/", page(List.of(shown("/3.png")), "/day-1/morning/early/"));

        pages.put("/day-1/morning/early/", page(List.of(shown("/4.png"))));
        assertThat(crawl("").savedPaths()).containsExactly("/1.png", "/2.png", "/3.png", "/4.png");

        var ring = crawl("depth: 2");

        assertThat(ring.savedPaths()).containsExactly("/1.png", "/2.png", "/3.png");
        assertThat(ring.leftOut).containsExactly(Map.entry("/day-1/morning/early/", "link.depth"));
    }

    @ParameterizedTest
    @CsvSource({
        "/albums/alps/, /albums/alps/day-1/, true",
        "/albums/alps/index.html, /albums/alps/1.html, true",
        "/albums/alps/page/2/, /albums/alps/day-1/, true",
        "/albums/alps, /albums/alpsee, false",
        "/blog/first.html, /blog/second.html, false",
        "/board?id=trip&page=2, /board?id=trip&no=7, true",
        "/board?id=trip, /board?id=market&no=7, false",
        "/?p=12, /?p=13, false"
    })
    void aSeedsPartOfTheSiteLiesBelowIt(String seed, String link, boolean holds) {
        assertThat(new SitePart(Answers.url(seed)).holds(Answers.url(link))).isEqualTo(holds);
    }

    @Test
    void aKindOfLinkThatGivesNothingIsLeftWithItsReason() {
        String[] notes = IntStream.range(0, 20).mapToObj(n -> "/notes/" + n).toArray(String[]::new);
        Stream.of(notes).forEach(path -> pages.put(path, page(List.of())));
        pages.put("/", page(List.of(shown("/1.png")), notes));

        var ring = crawl("");

        assertThat(ring.requestedPaths())
                .filteredOn(path -> path.startsWith("/notes"))
                .hasSize(5);
        assertThat(ring.leftOut.values()).hasSize(15).containsOnly("link.unproductive");
    }

    @Test
    void theLastPostOfManyIsOpenedThoughTheSamplesHeldOnePicture() {
        pages.put(
                "/",
                page(IntStream.range(0, 6)
                        .mapToObj(n -> cover("/" + n + ".png", "/post/" + n))
                        .toList()));
        IntStream.range(0, 5).forEach(n -> pages.put("/post/" + n, new Finding.Detail(List.of(), false)));
        pages.put("/post/5", page(List.of(shown("/5.png"), shown("/more.png"))));

        assertThat(crawl("").savedPaths()).hasSize(7).contains("/more.png");
        assertThat(crawl("limit: 6").requestedPaths())
                .filteredOn(path -> path.startsWith("/post"))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "/alps/index.html, /coast/, true",
        "/alps/Default.aspx, /coast/index.php, true",
        "/alps/index.html, /alps/IMG_1.html, false",
        "/alps/index.php?photo=1, /coast/, false"
    })
    void aFoldersIndexIsAnotherKindOfLinkThanThePagesInIt(String one, String other, boolean alike) {
        assertThat(LinkShape.of(cover("/1.png", one)).equals(LinkShape.of(cover("/2.png", other))))
                .isEqualTo(alike);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/small", "/large"})
    void albumsBehindCoversPastATypedDepthAreReported(String covers) {
        List<String> albums = List.of("/a/b/0/", "/a/b/1/", "/a/b/2/", "/a/b/3/");
        pages.put("/", page(List.of(), "/a/"));
        pages.put("/a/", page(List.of(), "/a/b/"));
        pages.put(
                "/a/b/",
                page(albums.stream()
                        .map(album -> cover(covers + album + "cover.png", album))
                        .toList()));
        albums.forEach(album -> pages.put(album, new Finding.Detail(List.of(), true)));

        var ring = crawl("minPx: 50\ndepth: 2");

        assertThat(ring.savedPaths()).hasSize(albums.size());
        assertThat(ring.leftOut).containsOnlyKeys(albums);
        assertThat(ring.leftOut.values()).containsOnly("link.depth");
    }

    @Test
    void albumsBehindCoversAreOpenedPastTheDefaultDepth() {
        pages.put("/", page(List.of(), "/a/"));
        pages.put("/a/", page(List.of(), "/a/b/"));
        pages.put("/a/b/", page(List.of(cover("/small/cover.png", "/a/b/c/"))));
        pages.put("/a/b/c/", page(List.of(shown("/1.png"), shown("/2.png"))));

        assertThat(crawl("").savedPaths()).containsExactly("/1.png", "/2.png");
    }

    @Test
    void aThumbnailThatLinksToAnotherFileOnAnotherPageGivesThatFileToo() {
        pages.put("/", page(List.of(linking("/t.png", "/medium.png")), "/large/", "/again/"));
        pages.put("/large/", page(List.of(linking("/t.png", "/large.png"))));
        pages.put("/again/", page(List.of(linking("/t.png", "/medium.png?token=2"))));

        assertThat(crawl("").requestedPaths())
                .filteredOn(path -> path.contains(".png"))
                .containsExactly("/medium.png", "/large.png");
    }

    @Test
    void anotherPictureThatADetailPageGaveAsAVersionIsSavedByItself() {
        pages.put("/", page(List.of(cover("/1.png", "/post"))));
        pages.put(
                "/post",
                new Finding.Detail(List.of(new Source(Answers.url("/2.png"), Source.Evidence.SHOWN, null, 0)), false));

        assertThat(crawl("").savedPaths()).containsExactlyInAnyOrder("/1.png", "/2.png");
    }

    @Test
    void aPostsLinksAreFollowedBelowItAndOtherwiseReported() {
        pages.put("/", page(List.of(cover("/1.png", "/post/"))));
        pages.put("/post/", page(List.of(shown("/1.png")), "/post/more/", "/other/"));
        pages.put("/post/more/", page(List.of(shown("/2.png"))));

        var ring = crawl("");

        assertThat(ring.savedPaths()).containsExactly("/1.png", "/2.png");
        assertThat(ring.leftOut).containsExactly(Map.entry("/other/", "link.outside"));
    }

    @Test
    void picturesInDoubtAreKeptIfLargeAndOtherwiseOnlySampled() {
        List<Candidate> candidates = new ArrayList<>(List.of(doubted("/flags/1.png")));
        IntStream.range(0, 9).forEach(n -> candidates.add(doubted("/small/" + n + ".png")));
        pages.put("/", page(candidates));

        var ring = crawl("");

        assertThat(ring.savedPaths()).containsExactly("/flags/1.png");
        assertThat(ring.requestedPaths()).hasSize(4);
        assertThat(ring.skipped).isEmpty();
        assertThat(tables.pictures.values())
                .filteredOn(row -> !row.kept())
                .hasSize(9)
                .extracting(PictureRow::rule)
                .containsOnly("path.folder");
    }

    @Test
    void aRefusedOriginalIsReported() {
        pages.put(
                "/",
                page(List.of(shown("/1.png")
                        .withLinks(
                                List.of(new Source(Answers.url("/full.png"), Source.Evidence.ATTRIBUTE, null, 0)),
                                null,
                                false))));
        statuses.put("/full.png", 403);

        var ring = crawl("");

        assertThat(ring.savedPaths()).containsExactly("/1.png");
        assertThat(ring.leftOut).containsExactly(Map.entry("/full.png", "original.refused"));
        assertThat(tables.pictures.get("/1.png").versions()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"new, 3, 2", "old, 0, 2"})
    void expiredLinksAreRenewedByReadingTheirPageOnce(String secondToken, int saved, int pageReads) {
        var tokens = new ArrayDeque<>(List.of("old", secondToken));
        var ring = ring("").crawl(errand -> {
            if (!errand.url().path().equals("/")) {
                return errand.url().toString().endsWith("old") ? Answers.status(errand, 403) : answer(errand);
            }
            String token = tokens.pop();
            return Answers.read(
                    errand,
                    page(IntStream.range(0, 3)
                            .mapToObj(n -> shown("/" + n + ".png?token=" + token))
                            .toList()));
        });

        assertThat(ring.items).hasSize(saved);
        assertThat(ring.skipped).hasSize(3 - saved);
        assertThat(ring.requestedPaths()).filteredOn("/"::equals).hasSize(pageReads);
    }

    @Test
    void pagesOfTextAndAFailedPageDoNotEndAList() {
        for (int n = 0; n < 6; n++) {
            var paging = new Paging(Answers.url("/p" + (n + 2)), null, n + 1);
            pages.put(
                    n == 0 ? "/" : "/p" + n,
                    paged(
                            n % 5 == 0 ? List.of(shown("/" + n + ".png")) : List.of(),
                            n < 5 ? "/p" + (n + 1) : null,
                            paging));
        }
        statuses.put("/p3", 404);

        var ring = crawl("");

        assertThat(ring.savedPaths()).containsExactly("/0.png", "/5.png");
        assertThat(ring.skippedPaths()).containsExactly("/p3");
    }

    @Test
    void aSeriesThatOpensAtItsNewestIsReadBackwards() {
        pages.put("/", paged(List.of(shown("/3.png")), null, new Paging(null, Answers.url("/s2"), 0)));
        pages.put("/s2", paged(List.of(shown("/2.png")), "/", new Paging(null, Answers.url("/s1"), 0)));
        pages.put("/s1", paged(List.of(shown("/1.png")), "/s2", Paging.NONE));

        assertThat(crawl("").savedPaths()).containsExactly("/3.png", "/2.png", "/1.png");
    }

    @Test
    void aDryRunListsUpToItsLimitAndFetchesNoPicture() {
        pages.put("/", paged(List.of(shown("/1.png"), shown("/2.png"), shown("/3.png")), "/p2", Paging.NONE));

        var ring = crawl("dryRun: true\nlimit: 2");

        assertThat(ring.requestedPaths()).containsExactly("/");
        assertThat(tables.pictures.values()).extracting(PictureRow::kept).containsExactly(true, true, null);
    }

    private InMemoryRing<ImagesState> crawl(String settings) {
        return ring(settings).crawl(this::answer);
    }

    private InMemoryRing<ImagesState> ring(String settings) {
        return new InMemoryRing<>(
                new ImagesPolicy(),
                "kind: images\nseeds: [https://example.com/]\n" + settings,
                ring -> tables = new InMemoryCandidates(ring));
    }

    private List<Event> answer(Errand errand) {
        String path = errand.url().path();
        if (statuses.containsKey(path)) return Answers.status(errand, statuses.get(path));
        return Answers.read(
                errand, pages.getOrDefault(path, Pictures.picture(path, path.startsWith("/small") ? 100 : 1600)));
    }

    private static Finding.Gallery page(List<Candidate> candidates, String... links) {
        return new Finding.Gallery(
                "", candidates, null, Stream.of(links).map(Answers::url).toList(), List.of(), false);
    }

    private static Finding.Gallery paged(List<Candidate> candidates, String next, Paging paging) {
        return new Finding.Gallery(
                "",
                candidates,
                next == null ? null : Answers.url(next),
                List.of(),
                List.of(),
                false,
                paging,
                null,
                null,
                null);
    }

    private static Candidate shown(String path) {
        return new Candidate(Answers.url(path), 0, List.of(), null, "", false);
    }

    private static Candidate cover(String path, String post) {
        return shown(path).withLinks(List.of(), Answers.url(post), false);
    }

    private static Candidate linking(String thumbnail, String file) {
        return shown(thumbnail)
                .withLinks(List.of(new Source(Answers.url(file), Source.Evidence.LINK, null, 0)), null, false);
    }

    private static Candidate doubted(String path) {
        return new Candidate(
                Answers.url(path),
                0,
                List.of(),
                null,
                "",
                false,
                false,
                new PictureDecision("path.folder", "a folder", 400),
                null);
    }
}
