package dev.amble.frontier.kind.images;

import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Recipe;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.message.Request;
import dev.amble.common.message.Source;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Ladder;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.images.learn.Rewrite;
import dev.amble.frontier.images.learn.RuleLearner;
import dev.amble.frontier.plan.RobotsTags;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import dev.amble.frontier.unit.Track;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Moves one candidate on: records what its last request brought, and carries out the move that {@link Ladder} chooses.
 *
 * @param rules those that have been learned for thumbnails like this one
 */
record CandidateSteps(DecisionBuilder<ImagesState> decision, List<Rewrite> rules) {
    private static final int SOURCES_KEPT = 12;

    /** Asks whether another unit of the run has already read the album behind a cover. */
    record ClaimAlbum(Document album, Finding.Gallery gallery, int depth) implements Query.FirstClaim {
        @Override
        public UUID key() {
            return UrlKey.of(album.url());
        }
    }

    void answered(Climb climb, Document document, Finding finding) {
        Lead lead = requireNonNull(climb.underWay());
        RobotsTags tags = decision.plan().tagsOf(document);
        if (finding instanceof Finding.Picture
                ? tags.refusesFile()
                : finding instanceof Finding.Detail && tags.noimageindex()) {
            // A robots tag forbids this picture, so its thumbnails are skipped too.
            drop(climb.after(new Try.Miss(lead, RobotsTags.NO_PICTURES, false)), RobotsTags.NO_PICTURES);
        } else if (finding instanceof Finding.Picture picture) {
            decision.state().files.fileCame(document.body().sha256());
            cameBack(climb, new Try.File(lead, document, picture));
        } else if (finding instanceof Finding.Detail detail) {
            if (lead.rung() == Lead.Rung.DETAIL_LINK) lessons().linkLedTo(climb.candidate(), false);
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

    void clicked(Climb climb, Finding.Detail revealed) {
        step(climb.after(new Try.Click(wanted(revealed))));
    }

    void step(Climb climb) {
        if (scope().mayOpenAlbum(climb) && lessons().isCover(climb.candidate())) {
            retire(climb);
            WebUrl album = requireNonNull(climb.candidate().detail());
            decision.add(new JobEffect.Enqueue(
                    Track.PAGES, Errand.toPage(album, climb.page().url(), new Purpose.Gallery(climb.depth() + 1, 0))));
            return;
        }
        Move move = ladder(climb).next(climb);
        if (move instanceof Move.Fetch fetch) {
            fetch(climb, fetch);
        } else if (move instanceof Move.Hold) {
            decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.HELD));
        } else if (move instanceof Move.Click) {
            if (++decision.state().clicking.clicks == recipe().revealCap()) {
                decision.note("revealCap (" + recipe().revealCap() + ") was met: no more pictures are clicked");
            }
            decision.add(new ImageWrite.UpdateCandidate(climb, CandidateState.CLICK));
        } else if (move instanceof Move.Save save) {
            decision.add(new ImageQuery.FindDuplicates(new ImageQuery.WithRules(climb, rules), save));
        } else if (move instanceof Move.Drop drop) {
            drop(climb, drop.why());
        }
    }

    void compared(Climb climb, Move.Save save, ImageQuery.FindDuplicates.Answer duplicates) {
        new ImageDeduplicator(decision, duplicates)
                .keep(climb, save)
                .ifPresentOrElse(state -> end(climb, state, save.file()), () -> step(climb));
    }

    private Ladder ladder(Climb climb) {
        ImagesState state = decision.state();
        Recipe.Images recipe = recipe();
        boolean mayClick = recipe.render() != Recipe.Render.NEVER
                && !state.browserMissing
                && state.clicking.worthClicking(recipe.revealCap());
        boolean mayVisit = state.detailPages < recipe.detailPageCap();
        return new Ladder(recipe, lessons(), learner().guesses(climb.candidate()), mayVisit, mayClick);
    }

    /** The album's own pictures take the place of its cover. */
    private void wasACover(Climb climb, Document album, Finding.Gallery gallery) {
        var page = new Try.Page(requireNonNull(climb.underWay()), album.url(), List.of());
        lessons().cameBack(climb.after(page), page, List.of(), recipe().thumbSuspectPx());
        lessons().linkLedTo(climb.candidate(), true);
        retire(climb);
        decision.add(new ClaimAlbum(album, gallery, climb.depth() + 1));
    }

    private void retire(Climb cover) {
        lessons().ended(cover, null);
        decision.add(new ImageWrite.RetireCover(cover.key(), ShownPictures.keyAsCover(cover.candidate())));
    }

    private void cameBack(Climb before, Try.Followed tried) {
        Climb climb = before.after(tried);
        lessons().cameBack(climb, tried, learner().guesses(climb.candidate()), recipe().thumbSuspectPx());
        step(climb);
    }

    private void drop(Climb climb, Reason why) {
        WebUrl shown = climb.candidate().shown();
        Request request = Request.get(shown, climb.page().url(), Tier.FILE, Request.Wants.IMAGE);
        decision.add(new JobEffect.Skip(new Errand(request, new Purpose.Original(shown, false, false, false)), why));
        end(climb, CandidateState.DROPPED, null);
    }

    private void fetch(Climb climb, Move.Fetch fetch) {
        Lead lead = fetch.lead();
        if (fetch.revealing() && ++decision.state().detailPages == recipe().detailPageCap()) {
            decision.note("detailPageCap (" + recipe().detailPageCap() + ") was met: no more detail pages are read");
        }
        lessons().setOut(climb, lead);
        decision.add(new ImageWrite.UpdateCandidate(climb.following(lead), CandidateState.FETCHING));
        Request request = Request.get(
                lead.url(),
                climb.refererFor(lead),
                fetch.tier(),
                fetch.revealing() ? Request.Wants.PAGE : Request.Wants.IMAGE);
        boolean mayBeAlbum = lead.rung() == Lead.Rung.DETAIL_LINK && scope().mayOpenAlbum(climb);
        decision.add(new JobEffect.Start(new Errand(
                request,
                new Purpose.Original(
                        climb.candidate().shown(), lead.source().guessed(), fetch.revealing(), mayBeAlbum))));
    }

    private void end(Climb climb, CandidateState state, Try.@Nullable File file) {
        Lead winner = file == null ? null : file.lead();
        lessons().ended(climb, winner);
        RuleLearner.RuleChanges changes = learner().ended(climb, winner);
        if (changes.any()) decision.add(new ImageWrite.ChangeRules(climb.candidate(), changes));
        decision.add(new ImageWrite.UpdateCandidate(climb, state, file == null ? null : file.sha256()));
    }

    private List<Source> wanted(Finding.Detail detail) {
        return detail.sources().stream()
                .filter(source -> !decision.plan().bounds().excludes(source.url()))
                .limit(SOURCES_KEPT)
                .toList();
    }

    private RuleLearner learner() {
        return new RuleLearner(rules, lessons(), decision.state().sightings);
    }

    private Lessons lessons() {
        return decision.state().lessons;
    }

    private GalleryScope scope() {
        return GalleryScope.of(decision.state(), decision.unit());
    }

    private Recipe.Images recipe() {
        return ImagesPolicy.recipe(decision.plan());
    }
}
