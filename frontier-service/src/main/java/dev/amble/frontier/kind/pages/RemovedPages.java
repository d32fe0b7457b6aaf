package dev.amble.frontier.kind.pages;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Notices the pages that a named job has, and that its site has removed. */
record RemovedPages(DecisionBuilder<PagesState> decision) {
    private static final UUID FIRST_KEY = new UUID(0, 0);

    void failed(Errand errand, Outcome.Failed failure) {
        boolean gone = failure.status() == 404
                || failure.status() == 410
                || failure.why().cause() == Reason.Cause.MISSING;
        decision.add(decision.plan()
                .remembersAs()
                .filter(job -> gone)
                .<JobEffect>map(job -> new PageMemory.MarkRemoved(job, errand, failure.why()))
                .orElse(new JobEffect.Skip(errand, failure.why())));
    }

    /** A page that has been removed is no failure of the run's. */
    void marked(PageMemory.MarkRemoved query, boolean wasKnown) {
        var removed = new Reason(
                Reason.Cause.CONTENT, "the site has removed it (" + query.why().detail() + ")");
        decision.add(new JobEffect.Skip(query.page(), wasKnown ? removed : query.why()));
    }

    /** A removed page usually loses its links too. So when a crawl has met the whole site, the other known pages are asked for. */
    void askForUnlinked() {
        UnitFacts unit = decision.unit();
        PagesState state = decision.state();
        Optional<String> job = decision.plan().remembersAs();
        boolean crawled = unit.counts().saved() + unit.counts().unchanged() > 0
                && unit.queues().stream().allMatch(queue -> queue.waiting() + queue.open() == 0);
        if (job.isEmpty()
                || state.unlinkedAsked
                || !crawled
                || unit.limitMet()
                || decision.plan().job().scope().depth() != null) {
            return;
        }
        decision.add(new PageMemory.Unlinked(
                job.get(), state.site(unit.seed()).arrival(), requireNonNullElse(state.lastUnlinked, FIRST_KEY)));
    }

    void enqueue(PageMemory.Unlinked query, List<PageMemory.KnownPage> pages) {
        PagesState state = decision.state();
        state.unlinkedAsked = pages.isEmpty();
        if (pages.isEmpty()) return;
        state.lastUnlinked = pages.get(pages.size() - 1).key();
        List<WebUrl> wanted = pages.stream()
                .map(PageMemory.KnownPage::url)
                .filter(url -> state.inScope(decision.unit(), url))
                .toList();
        wanted.forEach(
                url -> decision.add(new JobEffect.Enqueue(Track.PAGES, Errand.toPage(url, null, new Purpose.Page(1)))));
        if (wanted.isEmpty()) decision.add(new PageMemory.Unlinked(query.job(), query.site(), state.lastUnlinked));
    }
}
