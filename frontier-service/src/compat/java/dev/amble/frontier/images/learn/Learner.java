package dev.amble.frontier.images.learn;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Source;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Lessons;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** @deprecated the frontier now uses {@link RuleLearner}, which runs no SQL */
@Deprecated
public final class Learner {
    private final RuleCache rules;
    private final Lessons lessons;
    private final List<UUID> sightings;

    public Learner(LearnedRules table, Lessons lessons, List<UUID> sightings) {
        this.rules = new RuleCache(table);
        this.lessons = lessons;
        this.sightings = sightings;
    }

    public List<Source> guesses(Candidate candidate) {
        return learnerFor(candidate).guesses(candidate);
    }

    public void ended(Climb climb, @Nullable Lead winner) {
        rules.change(climb.candidate(), learnerFor(climb.candidate()).ended(climb, winner));
    }

    private RuleLearner learnerFor(Candidate candidate) {
        return new RuleLearner(rules.of(candidate), lessons, sightings);
    }
}
