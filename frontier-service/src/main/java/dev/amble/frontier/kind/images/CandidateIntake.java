package dev.amble.frontier.kind.images;

import dev.amble.common.job.Recipe;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Ladder;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Adds a page's new candidates to the unit: to wait for their turn, or as done if they need no request. */
record CandidateIntake(DecisionBuilder<ImagesState> decision) {

    /** @param collected the keys under which an earlier run of the job saved a picture */
    void add(List<Climb> climbs, Set<UUID> collected) {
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
