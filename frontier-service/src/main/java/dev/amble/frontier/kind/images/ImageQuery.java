package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Move;
import dev.amble.frontier.images.learn.Rewrite;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.Query;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an images unit asks of its tables. */
@Internal
public sealed interface ImageQuery<A> extends Query<A> {
    /** What the unit and its job already have of a page's pictures. Its links and offers are recorded as seen. */
    record LookUpPage(ShownPictures shown, List<UUID> links) implements ImageQuery<LookUpPage.Answer> {
        /**
         * @param met those of {@link ShownPictures#keys} under which the unit has a candidate
         * @param collected those under which an earlier run of the job saved a picture
         * @param newLinks how many of the links the unit had not seen
         * @param newOffers those of {@link ShownPictures#offers} that it had not seen
         */
        public record Answer(Set<UUID> met, Set<UUID> collected, int newLinks, Set<UUID> newOffers) {}
    }

    /** The candidate that an event concerns, if it is still in the state that the event presumes. */
    record FindCandidate(UUID key, CandidateState state, Event cause) implements ImageQuery<Optional<WithRules>> {}

    /** In page order. */
    record FirstCandidates(CandidateState state, long most) implements ImageQuery<List<Climb>> {}

    /** The held and waiting candidates, which are given the links of a page that was read again. */
    record CandidatesToRenew(WebUrl page, List<Candidate> fresh) implements ImageQuery<List<Climb>> {}

    /** The rules are loaded for each step, since the step before may have taught one. */
    record LoadRules(Climb climb) implements ImageQuery<WithRules> {}

    /** @param before the counts with which this pass began */
    record CountCandidates(
            CandidateScheduler.Stage stage, @Nullable CandidateCounts before) implements ImageQuery<CandidateCounts> {}

    record FindDuplicates(WithRules candidate, Move.Save save) implements ImageQuery<FindDuplicates.Answer> {
        /**
         * @param sameFile the unit's candidates that ended on the same bytes
         * @param collected whether an earlier run of the job has those bytes
         * @param sameShape the unit's saved pictures that have its shape at another size
         * @param counter the next value of {@code {counter}}, if the job names its files by it
         */
        public record Answer(List<Climb> sameFile, boolean collected, List<SavedPicture> sameShape, long counter) {}
    }

    /** A candidate, and the rewrite rules that have been learned for thumbnails like it. */
    record WithRules(Climb climb, List<Rewrite> rules) {}

    record SavedPicture(String sha256, Finding.Picture picture) {}
}
