package dev.amble.frontier.images.learn;

import dev.amble.common.Internal;
import dev.amble.common.message.Candidate;
import dev.amble.common.message.Source;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Lessons;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Learns how a host names its originals from where detail pages and clicks lead. A mapping that is seen twice becomes a rule.
 *
 * @param rules those learned so far for one kind of thumbnail
 * @param sightings the mappings that the unit has seen once; it is added to
 */
@Internal
public record RuleLearner(List<Rewrite> rules, Lessons lessons, List<UUID> sightings) {
    private static final int SIGHTINGS_KEPT = 30;
    private static final int GUESSES_FOR_A_PICTURE = 3;

    public record RuleChanges(List<Rewrite> learned, List<Rewrite> dropped) {
        public boolean any() {
            return !learned.isEmpty() || !dropped.isEmpty();
        }
    }

    /** Guesses only for pictures like those that the rules were learned from: with a detail page, or clickable. */
    public List<Source> guesses(Candidate candidate) {
        if (candidate.detail() == null && !candidate.clickable()) return List.of();
        return rules.stream()
                .flatMap(rule -> guess(rule, candidate).stream())
                .limit(GUESSES_FOR_A_PICTURE)
                .toList();
    }

    /** @param winner the lead whose file the candidate ended on */
    public RuleChanges ended(Climb climb, @Nullable Lead winner) {
        Candidate candidate = climb.candidate();
        List<Rewrite> learned = winner == null || winner.rung() == Lead.Rung.PAGE
                ? List.of()
                : Rewrite.between(candidate.shown(), winner.url()).filter(seen -> becomesRule(climb, seen)).stream()
                        .toList();
        List<Rewrite> dropped = rules.stream()
                .filter(rule -> guess(rule, candidate)
                        .filter(guess -> lessons.dropped(climb, guess))
                        .isPresent())
                .toList();
        return new RuleChanges(learned, dropped);
    }

    private boolean becomesRule(Climb climb, Rewrite rewrite) {
        UUID sighting = RuleScope.of(climb.candidate()).key(rewrite);
        if (!sightings.contains(sighting)) {
            if (sightings.size() == SIGHTINGS_KEPT) sightings.remove(0);
            sightings.add(sighting);
            return false;
        }
        if (rules.contains(rewrite)) return false;
        guess(rewrite, climb.candidate()).ifPresent(guess -> lessons.proved(climb, guess));
        return true;
    }

    private static Optional<Source> guess(Rewrite rule, Candidate candidate) {
        return rule.apply(candidate.shown())
                .map(url -> new Source(url, Source.Evidence.LEARNED, rule.key().toString(), 0));
    }
}
