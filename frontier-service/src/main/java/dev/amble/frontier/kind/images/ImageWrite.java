package dev.amble.frontier.kind.images;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.rule.Rule;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.learn.RuleLearner;
import dev.amble.frontier.policy.JobEffect;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What an images unit writes to its tables. */
@Internal
public sealed interface ImageWrite extends JobEffect.Write {
    record AddCandidates(List<Climb> climbs, CandidateState state) implements ImageWrite {}

    /** @param sha256 of the file that it ended on */
    record UpdateCandidate(
            Climb climb, CandidateState state, @Nullable String sha256) implements ImageWrite {
        UpdateCandidate(Climb climb, CandidateState state) {
            this(climb, state, null);
        }
    }

    /** Drops an album's cover and frees its key, since the album may show the same thumbnail with an original behind it. */
    record RetireCover(UUID key, UUID keyAsCover) implements ImageWrite {}

    /** Sets the candidates that ended on this file back to waiting. */
    record ReopenCandidates(String sha256) implements ImageWrite {}

    record RememberCopy(String job, UUID candidate, Document file) implements ImageWrite {}

    record ForgetCopies(String job, String sha256) implements ImageWrite {}

    record ChangeRules(Candidate thumbnail, RuleLearner.RuleChanges changes) implements ImageWrite {}

    /** @param replace false to leave the rows of pictures that the unit has already met */
    record RecordPictures(List<PictureRow> rows, boolean replace) implements ImageWrite {
        RecordPictures(PictureRow row) {
            this(List.of(row), true);
        }
    }

    /** Marks the pictures that were saved as this file as left out. */
    record RecordWithdrawal(String sha256, Rule rule, String reason) implements ImageWrite {}

    record AdvanceCounter() implements ImageWrite {}

    record ScrollTime(Instant from, Instant until) implements ImageWrite {}

    record ClickTime(Instant from, Instant until) implements ImageWrite {}
}
