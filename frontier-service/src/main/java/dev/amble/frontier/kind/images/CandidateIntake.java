package dev.amble.frontier.kind.images;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.message.InlineFile;
import dev.amble.common.message.Source;
import dev.amble.common.url.UrlKey;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Ladder;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.ladder.Try;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.task.Purpose;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Adds a page's new candidates to the unit: to wait for their turn, or as done if they need no request. */
record CandidateIntake(DecisionBuilder<ImagesState> decision) {

    /** Returns how many were new to the unit. */
    int add(ShownPictures shown, ImageQuery.LookUpPage.Answer known) {
        Set<UUID> met = new HashSet<>(known.met());
        List<Climb> added = new ArrayList<>();
        for (Candidate found : shown.candidates()) {
            if (met.contains(ShownPictures.keyAsCover(found))) continue;
            Candidate candidate = met.contains(UrlKey.of(found.shown()))
                    ? newOffer(found, known).orElse(found)
                    : found;
            if (!met.add(UrlKey.of(candidate.shown()))) continue;
            long number = decision.unit().counts().candidates() + added.size() + 1;
            var climb = new Climb(number, candidate, shown.page(), shown.at().depth(), List.of(), null, shown.title());
            InlineFile inline = shown.finding() instanceof Finding.Picture picture
                    ? new InlineFile(shown.page(), picture)
                    : candidate.inline();
            added.add(inline == null ? climb : withOwnFile(climb, inline));
        }
        enter(added, known.collected());
        return added.size();
    }

    /** They have been fetched, so they need no further request. */
    void addOtherPictures(Climb ended) {
        List<Candidate> others = ended
                .otherPictures(ImagesPolicy.recipe(decision.plan()).thumbSuspectPx())
                .stream()
                .map(file ->
                        ofFile(file.lead().url(), ended.candidate(), new InlineFile(file.document(), file.picture())))
                .toList();
        if (others.isEmpty()) return;
        var at = new Purpose.Gallery(ended.depth(), 0);
        decision.add(new ImageQuery.LookUpPage(
                new ShownPictures(others, ended.page(), at, null, 0, ended.pageTitle()), List.of()));
    }

    private static Candidate ofFile(WebUrl file, Candidate from, @Nullable InlineFile fetched) {
        return new Candidate(file, 0, List.of(), null, from.title(), false, from.noReferer(), from.decision(), fetched);
    }

    /** A known thumbnail may link to another size on another page. That file is a candidate, and the larger one stays. */
    private static Optional<Candidate> newOffer(Candidate thumbnail, ImageQuery.LookUpPage.Answer known) {
        return ShownPictures.linkedFile(thumbnail)
                .filter(file -> known.newOffers().contains(ShownPictures.keyAsOffer(file)))
                .map(file -> ofFile(file, thumbnail, null));
    }

    private static Climb withOwnFile(Climb climb, InlineFile own) {
        var source = new Source(climb.candidate().shown(), Source.Evidence.SHOWN, null, 0);
        return climb.after(
                new Try.File(new Lead(source, climb.page().url(), Lead.Rung.PAGE), own.file(), own.picture()));
    }

    /** @param collected the keys under which an earlier run of the job saved a picture */
    private void enter(List<Climb> climbs, Set<UUID> collected) {
        Recipe.Images recipe = ImagesPolicy.recipe(decision.plan());
        List<Climb> waiting = new ArrayList<>();
        List<Climb> done = new ArrayList<>();
        List<PictureRow> rows = new ArrayList<>();
        for (Climb climb : climbs) {
            boolean known = collected.contains(climb.key());
            (known || recipe.dryRun() ? done : waiting).add(climb);
            if (known) {
                rows.add(PictureRow.known(climb));
                decision.count(JobEffect.Counter.UNCHANGED, 1);
            } else if (recipe.dryRun()
                    && decision.state().listed < decision.plan().limit()) {
                rows.add(PictureRow.planned(climb, firstTry(climb, recipe)));
                if (!climb.candidate().decision().inDoubt()) decision.state().listed++;
            } else {
                rows.add(PictureRow.undecided(climb));
            }
        }
        if (!waiting.isEmpty()) decision.add(new ImageWrite.AddCandidates(waiting, CandidateState.WAITING));
        if (!done.isEmpty()) decision.add(new ImageWrite.AddCandidates(done, CandidateState.DUPLICATE));
        if (!rows.isEmpty()) decision.add(new ImageWrite.RecordPictures(rows, true));
        decision.count(JobEffect.Counter.CANDIDATES, climbs.size());
    }

    private static WebUrl firstTry(Climb climb, Recipe.Images recipe) {
        Move first = new Ladder(recipe, new Lessons(), List.of(), true, false).next(climb);
        return first instanceof Move.Fetch fetch
                ? fetch.lead().url()
                : climb.candidate().shown();
    }
}
