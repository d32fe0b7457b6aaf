package dev.amble.frontier.images;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.message.Source;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.Candidates.State;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Ladder;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.images.learn.Learner;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.ring.Turn;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out what the {@link Ladder} decides for a unit's candidates, and tells it what came of that. */
final class Climbers {
    /** Enough to keep every lane busy. The rest wait, and profit from what these find out. */
    private static final int MOST_CLIMBING = 48;

    private static final int CLICKS_FOR_A_RENDER = 200;
    private static final int IDLE_RENDERS_TO_STOP = 2;
    private static final int SOURCES_KEPT = 12;

    private final Turn turn;
    private final Recipe.Images recipe;
    private final Notebook notebook;
    private final Galleries galleries;
    private final Candidates candidates;
    private final Learner learner;
    private final Keeper keeper;
    private final long unit;

    Climbers(Turn turn, Recipe.Images recipe, Notebook notebook, Galleries galleries, ImageBooks books) {
        this.galleries = galleries;
        this.turn = turn;
        this.recipe = recipe;
        this.notebook = notebook;
        this.candidates = books.candidates();
        this.learner = new Learner(books.rules(), notebook.lessons, notebook.sightings);
        this.keeper = new Keeper(turn, books, notebook.lessons);
        this.unit = turn.unit().id();
    }

    /** A candidate starts only while saved + active is under the limit. Returns how the unit then stands. */
    Candidates.Census advance() {
        Candidates.Census before;
        Candidates.Census census = candidates.census(unit);
        do {
            before = census;
            if (census.of(State.HELD) > 0) {
                candidates.first(unit, State.HELD, census.of(State.HELD)).forEach(this::step);
            }
            census = candidates.census(unit);
            long room = Math.min(
                    turn.plan().limit() - turn.tally().saved - census.active(),
                    MOST_CLIMBING - census.of(State.HELD, State.FETCHING));
            if (room > 0 && census.of(State.WAITING) > 0) {
                candidates.first(unit, State.WAITING, room).forEach(this::step);
                census = candidates.census(unit);
            }
        } while (!census.equals(before));
        if (census.of(State.HELD) > 0 && census.active() == census.of(State.HELD)) {
            notebook.lessons.dismissProbers();
            candidates.first(unit, State.HELD, census.of(State.HELD)).forEach(this::step);
            census = candidates.census(unit);
        }
        if (census.of(State.CLICK) > 0 && census.of(State.FETCHING, State.CLICKING) == 0) startClicking();
        return census;
    }

    Optional<Climb> awaiting(Purpose.Original original) {
        return candidates.find(unit, UrlKey.of(original.shown()), State.FETCHING);
    }

    void answered(Climb climb, Document document, Finding finding) {
        Lead lead = requireNonNull(climb.underWay());
        RobotsTags tags = turn.plan().tagsOf(document);
        if (finding instanceof Finding.Picture
                ? tags.refusesFile()
                : finding instanceof Finding.Detail && tags.noimageindex()) {
            // The site has spoken of the picture, so no smaller version of it is taken either.
            drop(climb.after(new Try.Miss(lead, RobotsTags.NO_PICTURES, false)), RobotsTags.NO_PICTURES);
        } else if (finding instanceof Finding.Picture picture) {
            notebook.fileCame(document.body().sha256());
            cameBack(climb, new Try.File(lead, document, picture));
        } else if (finding instanceof Finding.Detail detail) {
            if (lead.rung() == Lead.Rung.DETAIL_LINK) notebook.lessons.linkLedTo(climb.candidate(), false);
            List<Source> sources = wanted(detail).stream()
                    .filter(source -> !tags.nofollow() || source.evidence() != Source.Evidence.LINK)
                    .toList();
            cameBack(climb, new Try.Page(lead, document.url(), sources));
        } else if (finding instanceof Finding.Gallery album) {
            wasACover(climb, document, album);
        } else {
            String why = finding instanceof Finding.Unusable unusable ? unusable.why() : "not a picture";
            cameBack(climb, new Try.Miss(lead, new Reason(Reason.Cause.STATUS, why), false));
        }
    }

    void failed(Climb climb, Outcome.Failed failure) {
        // A file that came damaged three times is damaged, and another version may be whole.
        boolean passing = failure.passing() && failure.why().cause() != Reason.Cause.DAMAGED;
        cameBack(climb, new Try.Miss(requireNonNull(climb.underWay()), failure.why(), passing));
    }

    void clicked(WebUrl shown, Finding.Detail revealed) {
        notebook.clickGained |= !revealed.sources().isEmpty();
        candidates
                .find(unit, UrlKey.of(shown), State.CLICKING)
                .ifPresent(climb -> step(climb.after(new Try.Click(wanted(revealed)))));
    }

    void clickingEnded() {
        notebook.idleClickRenders = notebook.clickGained ? 0 : notebook.idleClickRenders + 1;
        candidates
                .first(unit, State.CLICKING, CLICKS_FOR_A_RENDER)
                .forEach(climb -> step(climb.after(new Try.Click(List.of()))));
    }

    void retry(Purpose.Original original) {
        candidates
                .find(unit, UrlKey.of(original.shown()), State.DROPPED)
                .ifPresent(climb -> candidates.put(unit, climb.withoutMisses(), State.WAITING, null));
    }

    /** The album's own pictures take the place of its cover. */
    private void wasACover(Climb climb, Document album, Finding.Gallery gallery) {
        var page = new Try.Page(requireNonNull(climb.underWay()), album.url(), List.of());
        notebook.lessons.cameBack(climb.after(page), page, List.of(), recipe.thumbSuspectPx());
        notebook.lessons.linkLedTo(climb.candidate(), true);
        retire(climb);
        if (turn.claim(List.of(UrlKey.of(album.url()))).isEmpty()) return;
        galleries.read(album, gallery, new Purpose.Gallery(climb.depth() + 1, 0));
    }

    private void retire(Climb cover) {
        notebook.lessons.ended(cover, null);
        candidates.retire(unit, cover);
    }

    private void cameBack(Climb before, Try.Followed tried) {
        Climb climb = before.after(tried);
        notebook.lessons.cameBack(climb, tried, learner.guesses(climb.candidate()), recipe.thumbSuspectPx());
        step(climb);
    }

    private void step(Climb climb) {
        if (galleries.mayEnter(climb) && notebook.lessons.isCover(climb.candidate())) {
            retire(climb);
            galleries.enterLater(climb);
            return;
        }
        boolean mayClick = recipe.render() != Recipe.Render.NEVER
                && !notebook.browserMissing
                && notebook.idleClickRenders < IDLE_RENDERS_TO_STOP
                && notebook.clicks < recipe.revealCap();
        boolean mayVisit = notebook.detailPages < recipe.detailPageCap();
        Move move = new Ladder(recipe, notebook.lessons, learner.guesses(climb.candidate()), mayVisit, mayClick)
                .next(climb);
        if (move instanceof Move.Fetch fetch) {
            fetch(climb, fetch);
        } else if (move instanceof Move.Hold) {
            candidates.put(unit, climb, State.HELD, null);
        } else if (move instanceof Move.Click) {
            if (++notebook.clicks == recipe.revealCap()) {
                turn.note("revealCap (" + recipe.revealCap() + ") was met: no more pictures are clicked");
            }
            candidates.put(unit, climb, State.CLICK, null);
        } else if (move instanceof Move.Save save) {
            keeper.keep(climb, save).ifPresentOrElse(state -> end(climb, state, save.file()), () -> step(climb));
        } else if (move instanceof Move.Drop drop) {
            drop(climb, drop.why());
        }
    }

    private void drop(Climb climb, Reason why) {
        Candidate candidate = climb.candidate();
        Request shown = Request.get(candidate.shown(), climb.page().url(), Tier.FILE, Request.Wants.IMAGE);
        turn.skip(new Errand(shown, new Purpose.Original(candidate.shown(), false, false, false)), why);
        end(climb, State.DROPPED, null);
    }

    private void fetch(Climb climb, Move.Fetch fetch) {
        Lead lead = fetch.lead();
        if (fetch.revealing() && ++notebook.detailPages == recipe.detailPageCap()) {
            turn.note("detailPageCap (" + recipe.detailPageCap() + ") was met: no more detail pages are read");
        }
        notebook.lessons.setOut(climb, lead);
        candidates.put(unit, climb.following(lead), State.FETCHING, null);
        Request request = Request.get(
                lead.url(),
                climb.refererFor(lead),
                fetch.tier(),
                fetch.revealing() ? Request.Wants.PAGE : Request.Wants.IMAGE);
        boolean mayBeAlbum = lead.rung() == Lead.Rung.DETAIL_LINK && galleries.mayEnter(climb);
        turn.start(new Errand(
                request,
                new Purpose.Original(
                        climb.candidate().shown(), lead.source().guessed(), fetch.revealing(), mayBeAlbum)));
    }

    private void end(Climb climb, State state, Try.@Nullable File file) {
        Lead winner = file == null ? null : file.lead();
        notebook.lessons.ended(climb, winner);
        learner.ended(climb, winner);
        candidates.put(unit, climb, state, file == null ? null : file.sha256());
    }

    /** All the clicks that one page owes are made on one load of it. */
    private void startClicking() {
        List<Climb> due = candidates.first(unit, State.CLICK, CLICKS_FOR_A_RENDER);
        Document page = due.get(0).page();
        List<Climb> batch = due.stream()
                .filter(climb -> climb.page().url().equals(page.url()))
                .toList();
        batch.forEach(climb -> candidates.put(unit, climb, State.CLICKING, null));
        notebook.clickGained = false;
        turn.start(Errand.toPage(
                page.url(),
                null,
                new Purpose.Click(
                        page,
                        batch.stream().map(climb -> climb.candidate().shown()).toList())));
    }

    private List<Source> wanted(Finding.Detail detail) {
        return detail.sources().stream()
                .filter(source -> !turn.plan().bounds().excludes(source.url()))
                .limit(SOURCES_KEPT)
                .toList();
    }
}
