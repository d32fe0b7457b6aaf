package dev.amble.frontier.kind.images;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileFormats;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.links.SeedScope;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.UnitFacts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Which pages and pictures an images unit may take. */
record GalleryScope(Plan plan, SeedScope pages) {

    static GalleryScope of(ImagesState state, UnitFacts unit) {
        var part = new SitePart(requireNonNullElse(state.paging.arrival, unit.seed()));
        return new GalleryScope(unit.plan(), new SeedScope(unit.plan(), unit.seed(), state.paging.home, part));
    }

    /** Whether the page behind a picture may be collected, should it be an album. */
    boolean mayOpenAlbum(Climb cover) {
        WebUrl album = cover.candidate().detail();
        return album != null && pages.mayGoTo(album, cover.depth()) && pages.holds(album);
    }

    /** A wiki's page about a file, or an attachment's page, never holds further pictures of its own. */
    static boolean showsOneFile(WebUrl page) {
        return FileFormats.PICTURES.matches(page) || page.http().queryParameter("attachment_id") != null;
    }

    List<Candidate> wanted(List<Candidate> found, Document page, int depth) {
        boolean nofollow = plan.tagsOf(page).nofollow();
        return found.stream()
                .map(candidate -> nofollow ? withoutLinks(candidate) : candidate)
                .filter(candidate -> wants(candidate, page, depth))
                .toList();
    }

    /** {@code --include} may name pictures, or the pages below the seed that they are on. */
    private boolean wants(Candidate candidate, Document page, int depth) {
        Bounds bounds = plan.bounds();
        List<WebUrl> urls = Stream.concat(
                        Stream.of(candidate.shown(), candidate.detail()),
                        candidate.better().stream().map(Source::url))
                .filter(Objects::nonNull)
                .toList();
        return urls.stream().noneMatch(bounds::excludes)
                && (urls.stream().anyMatch(bounds::includes) || (depth > 0 && bounds.includes(page.url())));
    }

    private static Candidate withoutLinks(Candidate candidate) {
        List<Source> named = candidate.better().stream()
                .filter(source -> source.evidence() != Source.Evidence.LINK)
                .toList();
        return candidate.withLinks(named, null, false);
    }
}
