package dev.amble.frontier.images.ladder;

import static dev.amble.frontier.images.ladder.Pictures.picture;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Source;
import dev.amble.common.message.Source.Evidence;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Walks candidates up the ladder on a site that is a map from path to answer. */
class LadderTest {
    private static final Recipe.Images RECIPE =
            new Recipe.Images(Recipe.Render.AUTO, 200, 1000, Recipe.ScrollDriver.WHEEL, null, null, 100, 100, 100);
    private static final Document PAGE = document("/gallery");

    private final Map<String, Object> site = new HashMap<>();
    private final List<String> asked = new ArrayList<>();
    private final Lessons lessons = new Lessons();
    private final Ladder ladder = new Ladder(RECIPE, lessons, List.of(), true, true);
    private int numbered;

    @Test
    void twoLargePicturesHaveTheirPagesSampledAndTheRestNeedNone() {
        for (String name : List.of("a", "b", "c")) {
            site.putAll(Map.of("/" + name, picture(name, 1280), "/post/" + name, List.of()));
            assertThat(saved(climb("/" + name, "/post/" + name))).isEqualTo("/" + name + " by shown");
        }

        assertThat(asked).containsExactly("/a", "/post/a", "/b", "/post/b", "/c");
    }

    @Test
    void onceAPreviewsPageOffersMoreTheOthersGoStraightToTheirs() {
        for (String name : List.of("a", "b")) {
            site.putAll(Map.of(
                    "/" + name,
                    picture(name, 1200),
                    "/post/" + name,
                    List.of(source("/full/" + name, Evidence.SHOWN)),
                    "/full/" + name,
                    picture(name, 3000)));
            assertThat(saved(climb("/" + name, "/post/" + name))).isEqualTo("/full/" + name + " by detail");
        }

        assertThat(asked).containsExactly("/a", "/post/a", "/full/a", "/post/b", "/full/b");
    }

    @Test
    void unknownAttributesAreToldApartOnceByTheirFiles() {
        for (String name : List.of("a", "b")) {
            site.putAll(Map.of("/x/" + name, picture(name, 1024), "/y/" + name, picture(name, 1600)));
            var x = new Source(url("/x/" + name), Evidence.ATTRIBUTE, "data-x", 0);
            var y = new Source(url("/y/" + name), Evidence.ATTRIBUTE, "data-y", 0);
            assertThat(saved(climb("/" + name, null, x, y))).isEqualTo("/y/" + name + " by attribute");
        }

        assertThat(asked).containsExactly("/x/a", "/y/a", "/y/b");
    }

    @Test
    void onceItsLikeHaveProvedSmallACandidateGoesStraightToItsPage() {
        for (String name : List.of("a", "b")) {
            site.putAll(Map.of(
                    "/thumbs/" + name,
                    picture(name, 150),
                    "/post/" + name,
                    List.of(source("/full/" + name, Evidence.SHOWN)),
                    "/full/" + name,
                    picture(name, 2000)));
            assertThat(saved(climb("/thumbs/" + name, "/post/" + name))).isEqualTo("/full/" + name + " by detail");
        }

        assertThat(asked).containsExactly("/thumbs/a", "/post/a", "/full/a", "/post/b", "/full/b");
    }

    @Test
    void aGuessWinsOnlyByBeingLarger() {
        site.putAll(Map.of("/a", picture("a", 966), "/guess", picture("a", 100)));

        assertThat(saved(climb("/a", null, source("/guess", Evidence.RULE)))).isEqualTo("/a by shown, small");
    }

    @Test
    void aGuessMustAlsoBeatWhatThePageDeclares() {
        site.putAll(Map.of("/guess", picture("a", 1200), "/wide", picture("a", 2048)));

        assertThat(saved(climb(
                        "/a",
                        null,
                        source("/guess", Evidence.RULE),
                        new Source(url("/wide"), Evidence.SRCSET, null, 2048))))
                .isEqualTo("/wide by srcset");
    }

    @Test
    void aGuessThatFindsAnotherPictureLoses() {
        site.putAll(Map.of("/a", picture("a", 300), "/guess", picture("other", 800)));

        assertThat(saved(climb("/a", null, source("/guess", Evidence.RULE)))).isEqualTo("/a by shown, small");
    }

    @Test
    void aPassingErrorNeverFallsBackToASmallerFile() {
        site.putAll(Map.of("/a", picture("a", 640), "/full", 503));

        assertThat(walk(climb("/a", null, source("/full", Evidence.ATTRIBUTE)))).isInstanceOf(Move.Drop.class);
        assertThat(asked).containsExactly("/full");
    }

    @Test
    void aPlaceholderIsPassedOverForTheShownPicture() {
        site.putAll(Map.of("/a", picture("a", 640), "/guess", picture("removed", 1200)));
        lessons.placeholder(document("/guess").body().sha256());

        assertThat(saved(climb("/a", null, source("/guess", Evidence.RULE)))).isEqualTo("/a by shown, small");
    }

    @Test
    void aRuleThatFailsThreeCandidatesInARowIsDropped() {
        for (int n = 1; n <= 6; n++) {
            site.put("/t/" + n, picture("p" + n, 400));
            walk(climb("/t/" + n, null, source("/guess/" + n, Evidence.RULE)));
        }

        assertThat(asked)
                .filteredOn(path -> path.startsWith("/guess"))
                .containsExactly("/guess/1", "/guess/2", "/guess/3");
    }

    @Test
    void aRuleThatHasWorkedOutlivesThreeMissingOriginals() {
        List<String> saved = new ArrayList<>();
        for (int n = 1; n <= 5; n++) {
            site.put("/wide/" + n, picture("p" + n, 1024));
            if (n == 1 || n == 5) site.put("/upload/" + n, picture("p" + n, 4000));
            saved.add(saved(climb(
                    "/t/" + n, null, source("/upload/" + n, Evidence.RULE), source("/wide/" + n, Evidence.SRCSET))));
        }

        assertThat(saved).endsWith("/wide/4 by srcset", "/upload/5 by rule");
    }

    @Test
    void anOutageUnderARuleThatHasWorkedIsNoReasonToSettle() {
        site.putAll(Map.of("/upload/1", picture("a", 4000), "/upload/2", 503, "/t/2", picture("b", 1024)));
        walk(climb("/t/1", null, source("/upload/1", Evidence.RULE)));

        assertThat(walk(climb("/t/2", null, source("/upload/2", Evidence.RULE))))
                .isInstanceOf(Move.Drop.class);
    }

    @Test
    void threeClimbAtOnceUntilLinksProveToBeFiles() {
        List<Climb> climbs = IntStream.range(0, 4)
                .mapToObj(n -> climb("/t/" + n, null, source("/orig/" + n, Evidence.LINK)))
                .toList();
        site.put("/orig/0", picture("p", 1600));
        for (Climb climb : climbs.subList(0, 3)) {
            var fetch = (Move.Fetch) ladder.next(climb);
            lessons.setOut(climb, fetch.lead());
            assertThat(fetch.tier()).isEqualTo(Tier.DETAIL);
        }
        var nextTurn = new Ladder(RECIPE, Json.read(Json.write(lessons), Lessons.class), List.of(), true, true);
        assertThat(nextTurn.next(climbs.get(3))).isInstanceOf(Move.Hold.class);

        walk(climbs.get(0));

        assertThat(((Move.Fetch) ladder.next(climbs.get(3))).tier()).isEqualTo(Tier.FILE);
    }

    @Test
    void aClickComesOnlyWhenNothingElseWasLarger() {
        site.putAll(Map.of("/a", picture("a", 240), "/b-full", picture("b", 800)));
        var linked = new Candidate(url("/b"), 0, List.of(source("/b-full", Evidence.LINK)), null, "", true);

        assertThat(walk(Climb.of(1, new Candidate(url("/a"), 0, List.of(), null, "", true), PAGE, 0)))
                .isInstanceOf(Move.Click.class);
        assertThat(saved(Climb.of(2, linked, PAGE, 0))).isEqualTo("/b-full by link, small");
    }

    @Test
    void iconsAndBannersAreKnownByTheirBytes() {
        site.putAll(Map.of("/icon", picture("icon", 64), "/banner", picture("banner", 728, 90)));

        assertThat(((Move.Drop) walk(climb("/icon", null))).why().detail()).isEqualTo("only 64×48, under --min-px 200");
        assertThat(((Move.Drop) walk(climb("/banner", null))).why().detail()).isEqualTo("a banner of 728×90");
    }

    private String saved(Climb climb) {
        var save = (Move.Save) walk(climb);
        return save.file().lead().url().path() + " by " + save.file().lead().foundBy()
                + (save.small() ? ", small" : "");
    }

    private Move walk(Climb start) {
        Climb climb = start;
        while (ladder.next(climb) instanceof Move.Fetch fetch) {
            lessons.setOut(climb, fetch.lead());
            Try.Followed tried = ask(fetch.lead());
            climb = Json.read(Json.write(climb.after(tried)), Climb.class);
            lessons.cameBack(climb, tried, List.of(), RECIPE.thumbSuspectPx());
        }
        Move last = ladder.next(climb);
        lessons.ended(climb, last instanceof Move.Save save ? save.file().lead() : null);
        return last;
    }

    private Try.Followed ask(Lead lead) {
        String path = lead.url().path();
        asked.add(path);
        Object answer = site.getOrDefault(path, 404);
        if (answer instanceof Finding.Picture picture) return new Try.File(lead, document(path), picture);
        if (answer instanceof List<?> sources) {
            return new Try.Page(
                    lead, lead.url(), sources.stream().map(Source.class::cast).toList());
        }
        return new Try.Miss(lead, new Reason(Reason.Cause.STATUS, answer.toString()), answer.equals(503));
    }

    private Climb climb(String shown, String detail, Source... better) {
        return Climb.of(
                ++numbered,
                new Candidate(url(shown), 0, List.of(better), detail == null ? null : url(detail), "", false),
                PAGE,
                0);
    }

    private static Source source(String path, Evidence evidence) {
        return new Source(url(path), evidence, evidence == Evidence.RULE ? "platform" : null, 0);
    }

    private static Document document(String path) {
        return new Document(
                url(path),
                new BodyRef(HexFormat.of().formatHex(Digests.sha256().digest(path.getBytes(UTF_8))), 1),
                null,
                null,
                null);
    }

    private static WebUrl url(String path) {
        return WebUrl.of("https://a.example" + path);
    }
}
