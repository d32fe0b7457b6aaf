package dev.amble.frontier.kind.files;

import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reading;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.policy.Decision;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.JobPolicy;
import dev.amble.frontier.policy.UnitFacts;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Journey;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;

/** Saves the files that a page and its posts offer. A link's answer decides whether it was a file or a page. */
@Internal
public final class FilesPolicy implements JobPolicy<FilesState> {
    @Override
    public Class<FilesState> stateType() {
        return FilesState.class;
    }

    @Override
    public FilesState initialState() {
        return new FilesState();
    }

    @Override
    public Decision<FilesState> decide(FilesState state, UnitFacts unit, Event event) {
        var decision = new DecisionBuilder<>(state.copy(), unit);
        var pages = new FilePageWalker(decision);
        var files = new FileCollector(decision);
        if (event instanceof Event.Started) {
            decision.add(new JobEffect.Enqueue(Track.PAGES, seedErrand(unit.plan(), unit.seed())));
        } else if (event instanceof Event.Admitted admitted && admitted.track() == Track.FILES) {
            files.admit(admitted.errand());
        } else if (event instanceof Event.Admitted admitted) {
            pages.admit(admitted.errand(), admitted.track());
        } else if (event instanceof Event.Read read && read.read().finding() instanceof Finding.FileLinks links) {
            pages.read(read.errand(), read.read().document(), links);
        } else if (event instanceof Event.Read read) {
            files.read(read.errand(), read.read().document(), read.read().finding());
        } else if (event instanceof Event.Failed failed) {
            files.failed(failed.errand(), failed.failure().why());
        } else if (event instanceof Event.Answered answer && answer.query() instanceof FilePageWalker.SeenLinks query) {
            pages.compared(query, answer.to(query));
        } else if (event instanceof Event.Answered answer) {
            files.answered(answer);
        } else if (event instanceof Event.Retried retried) {
            decision.add(new JobEffect.Requeue(
                    retried.errand().purpose() instanceof Purpose.File ? Track.FILES : Track.POSTS));
        } else if (event instanceof Event.Drained) {
            decision.add(new JobEffect.Finish(stopReason(unit)));
        }
        return decision.build();
    }

    /** Pages are read only while the known files cannot meet the limit, and the nearest first. */
    @Override
    public long room(FilesState state, UnitFacts unit, Track track) {
        long room = unit.plan().limit() - unit.counts().saved() - unit.open(Track.FILES);
        if (track == Track.FILES) {
            return recipe(unit.plan()).maxBytes() == null ? room : Math.min(room, 1 - unit.open(track));
        }
        room -= unit.waiting(Track.FILES);
        // A sampled page is read alone, so that what it gives can be counted for its kind.
        if (room <= 0 || unit.open(Track.LINKS) > 0) return 0;
        if (track == Track.POSTS) return room - unit.open(track);
        if (track == Track.PAGES) {
            return unit.waiting(Track.POSTS) + unit.open(track) == 0 && room > unit.open(Track.POSTS) ? 1 : 0;
        }
        return unit.pending(Track.POSTS) + unit.pending(Track.PAGES) == 0 ? 1 : 0;
    }

    /** Any link may prove to be a file, and files often lie on another host. A page there is not walked. */
    @Override
    public boolean mayRedirect(FilesState state, UnitFacts unit, Errand errand, WebUrl target) {
        return unit.plan().bounds().letsSeedMove(errand.url(), target);
    }

    @Override
    public Errand seedErrand(Plan plan, WebUrl seed) {
        return Errand.toPage(seed, null, new Purpose.FilePage(0, 0));
    }

    @Override
    public Reading reading(Plan plan, Journey journey) {
        return new Reading.Files(
                recipe(plan).types(), plan.job().scope().largestFile(), journey.download(), plan.signedOutSelector());
    }

    @Override
    public boolean needsBrowser(Plan plan, Finding finding) {
        return finding instanceof Finding.FileLinks page
                && switch (recipe(plan).render()) {
                    case ALWAYS -> true;
                    case AUTO ->
                        page.scripted()
                                && page.files().isEmpty()
                                && page.contentLinks().isEmpty();
                    case NEVER -> false;
                };
    }

    static Recipe.Files recipe(Plan plan) {
        return (Recipe.Files) plan.job().recipe();
    }

    private static String stopReason(UnitFacts unit) {
        if (unit.limitMet()) return "the limit was met";
        return unit.counts().candidates() + unit.counts().saved() > 0
                ? "the pages offer no more files"
                : "no wanted file was found there; try --type all, a greater --depth, or --render auto";
    }
}
