package dev.amble.frontier.kind.images;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.LeftOut;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.links.LinkYields;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Address;
import dev.amble.frontier.unit.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides which of a gallery's content links are followed. A page without pictures is a list, and all its links are.
 * Below a seed that has pictures, and past the default depth, only links in the seed's part of the site are, and each
 * kind only while it gives pictures.
 */
record GalleryContentLinks(
        DecisionBuilder<ImagesState> decision,
        Document page,
        int depth,
        Finding.Gallery gallery,
        boolean showsPictures) {

    /** The links that are followed at once, without the page numbers and ids that differ from page to page. */
    Stream<UUID> keys() {
        if (!followsAll()) return Stream.empty();
        var address = new Address(page.url());
        return gallery.contentLinks().stream()
                .filter(scope().pages()::holds)
                .map(link -> Digests.key(address.essence(link)));
    }

    void follow() {
        Set<WebUrl> ofPictures = gallery.candidates().stream()
                .flatMap(each -> Stream.ofNullable(each.detail()))
                .collect(Collectors.toSet());
        Set<String> kindsOfPosts = kindsOfPosts(ofPictures);
        SitePart part = scope().pages().part();
        Consumer<LeftOut> leaveOut = link -> {
            if (!ofPictures.contains(link.url())) decision.add(new JobEffect.LeaveOut(page.url(), link));
        };
        for (WebUrl link : wanted(leaveOut)) {
            Errand errand = Errand.toPage(link, page.url(), new Purpose.Gallery(depth + 1, 0));
            if (followsAll()) {
                decision.add(new JobEffect.Enqueue(Track.PAGES, errand));
                paging().whyNoMore = "the linked pages have no more pictures";
                continue;
            }
            if (depth == 0) {
                decision.add(new JobEffect.Enqueue(Track.RESERVE, errand, Digests.key("reserve " + errand.key())));
            }
            if (ofPictures.contains(link)) continue;
            if (part.holds(link) || kindsOfPosts.contains(LinkYields.kindOf(link))) {
                decision.add(new JobEffect.Enqueue(Track.LINKS, errand, Digests.key("sampled " + errand.key())));
            } else {
                leaveOut.accept(UnfollowedLinks.outsideSeedsPart(link));
            }
        }
    }

    /** In a list whose entries mostly have thumbnails, the entries without one are posts too. */
    private Set<String> kindsOfPosts(Set<WebUrl> ofPictures) {
        boolean list = depth == 0
                && ofPictures.size() > 1
                && ofPictures.size() * 2 > gallery.candidates().size();
        return list ? ofPictures.stream().map(LinkYields::kindOf).collect(Collectors.toSet()) : Set.of();
    }

    /** Those in scope; and of these, only the ones that {@code --include} names, if it names any. */
    private List<WebUrl> wanted(Consumer<LeftOut> leaveOut) {
        Bounds bounds = decision.plan().bounds();
        GalleryScope scope = scope();
        List<WebUrl> links = bounds.firstLinks(gallery.contentLinks(), page.url(), decision::note);

        boolean anyIncluded = links.stream().anyMatch(link -> scope.pages().holds(link) && bounds.includes(link));
        List<WebUrl> wanted = new ArrayList<>();
        for (WebUrl link : links) {
            if (anyIncluded && !bounds.includes(link)) {
                leaveOut.accept(UnfollowedLinks.excluded(link));
            } else {
                scope.pages().whyNot(link, page, depth).ifPresentOrElse(leaveOut, () -> wanted.add(link));
            }
        }
        return wanted;
    }

    private boolean followsAll() {
        boolean seedIsList = !paging().seedShowsPictures || paging().reserveOpen;
        boolean list = !showsPictures && (seedIsList || depth == 0);
        return scope().pages().mayGoBelow(depth)
                && (list || decision.plan().job().scope().depth() != null);
    }

    private GalleryScope scope() {
        return GalleryScope.of(decision.state(), decision.unit());
    }

    private PagingState paging() {
        return decision.state().paging;
    }
}
