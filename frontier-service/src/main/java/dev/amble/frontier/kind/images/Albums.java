package dev.amble.frontier.kind.images;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Request;
import dev.amble.common.message.Source;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Opens the albums and posts behind pictures. A cover gives way to its album; a post's first picture is kept. */
record Albums(DecisionBuilder<ImagesState> decision) {
    /** Asks whether another unit of the run has already read the album or post. */
    record Claim(Document page, Finding.Gallery gallery, int depth) implements Query.FirstClaim {
        @Override
        public UUID key() {
            return UrlKey.of(page.url());
        }
    }

    /** For a picture whose kind has always proved to be a cover. */
    void openUnread(Climb cover) {
        retire(cover);
        WebUrl album = requireNonNull(cover.candidate().detail());
        decision.add(new JobEffect.Enqueue(
                Track.PAGES, Errand.toPage(album, cover.page().url(), new Purpose.Gallery(cover.depth() + 1, 0))));
    }

    void wasACover(Climb cover, Document album, Finding.Gallery gallery) {
        var page = new Try.Page(requireNonNull(cover.underWay()), album.url(), List.of());
        int thumbSuspectPx = ImagesPolicy.recipe(decision.plan()).thumbSuspectPx();
        lessons().cameBack(cover.after(page), page, List.of(), thumbSuspectPx);
        lessons().linkLedTo(cover.candidate(), true);
        retire(cover);
        decision.add(new Claim(album, gallery, cover.depth() + 1));
    }

    /** Only a post's page can tell whether it holds more than its thumbnail. It is read if the limit is not met without it. */
    void enqueuePageBehind(Climb climb, Try.File file) {
        WebUrl page = climb.candidate().detail();
        if (page == null || climb.hasTried(page) || GalleryScope.showsOneFile(page)) return;
        var scope = GalleryScope.of(decision.state(), decision.unit());
        boolean cover = lessons().isCover(climb.candidate());
        if (cover && !scope.pages().mayGoTo(page, climb.depth())) reportTooDeep(climb);
        boolean capped = decision.state().detailPages
                >= ImagesPolicy.recipe(decision.plan()).detailPageCap();
        if (capped || !scope.mayOpenAlbum(climb) || !(cover || scope.pages().mayGoBelow(climb.depth()))) return;
        decision.add(new JobEffect.Enqueue(
                Track.POSTS,
                new Errand(
                        Request.get(page, climb.page().url(), Tier.DETAIL, Request.Wants.PAGE),
                        new Purpose.PageBehind(
                                climb.candidate().shown(), file.lead().url(), climb.depth() + 1))));
    }

    void reportTooDeep(Climb cover) {
        WebUrl album = requireNonNull(cover.candidate().detail());
        decision.add(new JobEffect.LeaveOut(cover.page().url(), UnfollowedLinks.tooDeep(album, cover.depth())));
    }

    /**
     * A post without its first picture, which has been fetched as {@code file}. Its links and its "next" usually lead to
     * other posts, and so are followed only where they lie below this one.
     */
    static Finding.Gallery restOf(Finding.Gallery post, WebUrl page, WebUrl shown, WebUrl file) {
        List<Candidate> others = post.candidates().stream()
                .filter(each -> Stream.concat(
                                Stream.of(each.shown()), each.better().stream().map(Source::url))
                        .noneMatch(url -> url.equals(file) || url.equals(shown)))
                .toList();
        var part = new SitePart(page);
        List<LeftOut> leftOut = new ArrayList<>(post.leftOut());
        post.contentLinks().stream()
                .filter(link -> !part.holds(link) && others.stream().noneMatch(each -> link.equals(each.detail())))
                .forEach(link -> leftOut.add(LeftOut.by(Rule.LINK_OUTSIDE, link, "it leads away from a post")));
        WebUrl next = post.next();
        return new Finding.Gallery(
                post.title(),
                others,
                next != null && part.holds(next) ? next : null,
                post.contentLinks().stream().filter(part::holds).toList(),
                post.frames(),
                false,
                post.paging(),
                leftOut,
                List.of(),
                post.notes());
    }

    private void retire(Climb cover) {
        lessons().ended(cover, null);
        decision.add(new ImageWrite.RecordPictures(PictureRow.leftOut(
                cover, Rule.ALBUM_COVER.id(), "it stands for an album, whose own pictures are taken")));
        decision.add(new ImageWrite.RetireCover(cover.key(), ShownPictures.keyAsCover(cover.candidate())));
    }

    private Lessons lessons() {
        return decision.state().lessons;
    }
}
