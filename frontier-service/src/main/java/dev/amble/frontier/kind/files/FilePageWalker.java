package dev.amble.frontier.kind.files;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.FileLink;
import dev.amble.common.message.Finding;
import dev.amble.common.message.FormLinks;
import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Digests;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.links.SeedScope;
import dev.amble.frontier.links.SitePart;
import dev.amble.frontier.plan.Bounds;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.policy.UnfollowedLinks;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.trap.Address;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Enqueues the files, posts and next page that a page leads to. */
record FilePageWalker(DecisionBuilder<FilesState> decision) {
    private static final int PAGES_WITHOUT_NEWS_TO_STOP = 2;

    /** Asks which of a page's files and content links are new to the unit. */
    record SeenLinks(Document page, Finding.FileLinks links, Purpose.FilePage at) implements Query.FirstSeen {
        @Override
        public List<UUID> keys() {
            return Stream.concat(fileKeys(), links.contentLinks().stream().map(this::keyOf))
                    .toList();
        }

        Stream<UUID> fileKeys() {
            return links.files().stream().map(file -> UrlKey.of(file.url()));
        }

        /** Without the page number that a list adds to each of its links. */
        private UUID keyOf(WebUrl link) {
            return Digests.key(new Address(page.url()).essence(link));
        }
    }

    void admit(Errand errand, Track track) {
        if (track != Track.LINKS || decision.state().yields.beginReading(errand.url())) {
            decision.add(JobEffect.Admit.NOW);
        } else {
            WebUrl page = requireNonNullElse(
                    errand.request().referer(), decision.unit().seed());
            decision.add(new JobEffect.LeaveOut(page, UnfollowedLinks.unproductive(errand.url(), "file")));
            decision.add(new JobEffect.GiveUpClaim());
        }
    }

    void read(Errand errand, Document page, Finding.FileLinks links) {
        FilesState state = decision.state();
        if (errand.purpose() instanceof Purpose.File file) {
            inPlaceOfFile(errand, file, page, links);
        } else if (state.arrival == null || scope().holds(page.url())) {
            if (state.arrival == null) {
                state.arrival = page.url();
                state.seedOffersFiles = !links.files().isEmpty();
            }
            decision.add(new SeenLinks(page, links, (Purpose.FilePage) errand.purpose()));
        } else {
            decision.add(new JobEffect.Skip(
                    errand, new Reason(Reason.Cause.SCOPE, "redirects out of scope, to " + page.url())));
        }
    }

    void compared(SeenLinks query, Set<UUID> unseen) {
        Document page = query.page();
        Purpose.FilePage at = query.at();
        decision.state()
                .yields
                .pageGave(query.fileKeys().filter(unseen::contains).count());
        query.links().files().forEach(file -> enqueueFile(file, page, at.depth() > 0, false));
        decision.plan()
                .bounds()
                .firstLinks(query.links().contentLinks(), page.url(), decision::note)
                .forEach(link -> scope().whyNot(link, page, at.depth())
                        .ifPresentOrElse(why -> leaveOut(page, why), () -> enqueuePost(link, page, at.depth())));

        var further = new Purpose.FilePage(at.depth(), unseen.isEmpty() ? at.barren() + 1 : 0);
        boolean goesOn = further.barren() < PAGES_WITHOUT_NEWS_TO_STOP;
        if (goesOn) query.links().frames().forEach(frame -> enqueuePage(frame, page, further));
        submit(query.links().forms(), page, at);
        WebUrl next = query.links().next();
        // Below the seed, "next" is usually the next post, which the list has too.
        if (next == null || (at.depth() > 0 && !new SitePart(page.url()).holds(next))) return;
        if (decision.plan().tagsOf(page).nofollow()) {
            leaveOut(page, UnfollowedLinks.nofollow(next));
        } else if (goesOn) {
            enqueuePage(next, page, further);
        } else {
            leaveOut(page, LeftOut.by(Rule.LINK_UNPRODUCTIVE, next, "two pages in a row had nothing new"));
        }
    }

    /** A row's form may give a post or a file. */
    private void submit(FormLinks forms, Document page, Purpose.FilePage at) {
        for (FormLinks.Link row : forms.rows()) {
            var errand = new Errand(row.request(), new Purpose.FilePage(at.depth() + 1, 0));
            scope().whyNot(errand.url(), page, at.depth())
                    .ifPresentOrElse(
                            why -> leaveOut(page, why),
                            () -> decision.add(new JobEffect.Enqueue(Track.POSTS, errand, row.key())));
        }
        FormLinks.Link next = forms.next();
        if (next != null && at.depth() == 0 && !decision.plan().tagsOf(page).nofollow()) {
            decision.add(new JobEffect.Enqueue(Track.PAGES, new Errand(next.request(), at), next.key()));
        }
    }

    /** It may be a page about the file, whose own links are then taken. A login or error page has been refused already. */
    private void inPlaceOfFile(Errand errand, Purpose.File file, Document page, Finding.FileLinks links) {
        if (links.files().isEmpty() || file.behindPage()) {
            decision.add(
                    new JobEffect.Skip(errand, new Reason(Reason.Cause.DAMAGED, "a page came in place of the file")));
            return;
        }
        WebUrl linking = requireNonNullElse(errand.request().referer(), page.url());
        decision.leaveOut(
                linking, Rule.LINK_UNREADABLE, errand.url(), "it is a page, whose files are taken in its place");
        links.files().forEach(each -> enqueueFile(each, page, true, true));
    }

    /** {@code --include} may name a file, by its address or its link's text, or the page below the seed that it is on. */
    private void enqueueFile(FileLink file, Document page, boolean belowSeed, boolean behindPage) {
        Bounds bounds = decision.plan().bounds();
        WebUrl url = file.url();
        WebUrl named = new WebUrl(
                url.http().newBuilder().addQueryParameter("name", file.text()).build());
        boolean included = bounds.includes(url) || bounds.includes(named) || (belowSeed && bounds.includes(page.url()));
        if (!included || bounds.excludes(url) || bounds.excludes(named)) {
            leaveOut(page, UnfollowedLinks.excluded(url));
        } else if (decision.plan().tagsOf(page).nofollow()) {
            leaveOut(page, UnfollowedLinks.nofollow(url));
        } else {
            Request request = Request.get(url, page.url(), Tier.FILE, Request.Wants.ANYTHING);
            decision.add(
                    new JobEffect.Enqueue(Track.FILES, new Errand(request, new Purpose.File(file.text(), behindPage))));
            decision.count(JobEffect.Counter.CANDIDATES, 1);
        }
    }

    /** All entries of a list are read. Other links are read within the seed's part of the site, while their kind gives files. */
    private void enqueuePost(WebUrl link, Document page, int depth) {
        var errand = new Errand(
                Request.get(link, page.url(), Tier.DETAIL, Request.Wants.PAGE), new Purpose.FilePage(depth + 1, 0));
        boolean list = depth == 0 && !decision.state().seedOffersFiles;
        if (list || decision.plan().job().scope().depth() != null) {
            decision.add(new JobEffect.Enqueue(Track.POSTS, errand));
        } else if (scope().part().holds(link)) {
            decision.add(new JobEffect.Enqueue(Track.LINKS, errand, Digests.key("sampled " + errand.key())));
        } else {
            leaveOut(page, UnfollowedLinks.outsideSeedsPart(link));
        }
    }

    private void enqueuePage(WebUrl url, Document from, Purpose.FilePage purpose) {
        if (scope().holds(url)) {
            decision.add(new JobEffect.Enqueue(Track.PAGES, Errand.toPage(url, from.url(), purpose)));
        } else {
            leaveOut(
                    from,
                    decision.plan().bounds().excludes(url)
                            ? UnfollowedLinks.excluded(url)
                            : UnfollowedLinks.otherHost(url));
        }
    }

    private void leaveOut(Document page, LeftOut link) {
        decision.add(new JobEffect.LeaveOut(page.url(), link));
    }

    private SeedScope scope() {
        return decision.state().scope(decision.unit());
    }
}
