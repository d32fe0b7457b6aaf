package dev.amble.frontier.images.learn;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Source;
import dev.amble.frontier.images.ladder.Climb;
import dev.amble.frontier.images.ladder.Lead;
import dev.amble.frontier.images.ladder.Lessons;
import dev.amble.frontier.images.learn.LearnedRules.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Watches where detail pages and clicks lead, during one turn. A mapping that is seen twice becomes a rule. */
public final class Learner {
    private static final int SIGHTINGS_KEPT = 30;
    private static final int GUESSES_FOR_A_PICTURE = 3;

    private final LearnedRules table;
    private final Lessons lessons;
    private final List<UUID> sightings;
    private final Map<Kind, List<Rewrite>> rules = new HashMap<>();

    /** @param sightings the mappings that the unit has seen once; it is added to */
    public Learner(LearnedRules table, Lessons lessons, List<UUID> sightings) {
        this.table = table;
        this.lessons = lessons;
        this.sightings = sightings;
    }

    /** Only for pictures like those that taught the rules: ones with a page or a click behind them. */
    public List<Source> guesses(Candidate candidate) {
        if (candidate.detail() == null && !candidate.clickable()) return List.of();
        return rulesFor(candidate).stream()
                .flatMap(rule -> guess(rule, candidate).stream())
                .limit(GUESSES_FOR_A_PICTURE)
                .toList();
    }

    public void ended(Climb climb, @Nullable Lead winner) {
        Candidate candidate = climb.candidate();
        if (winner != null && winner.rung() != Lead.Rung.PAGE) {
            Rewrite.between(candidate.shown(), winner.url()).ifPresent(rewrite -> sighted(climb, rewrite));
        }
        for (Rewrite rule : rulesFor(candidate)) {
            if (guess(rule, candidate)
                    .filter(guess -> lessons.dropped(climb, guess))
                    .isPresent()) {
                table.drop(Kind.of(candidate), rule);
                rules.remove(Kind.of(candidate));
            }
        }
    }

    private void sighted(Climb climb, Rewrite rewrite) {
        Kind kind = Kind.of(climb.candidate());
        UUID sighting = kind.key(rewrite);
        if (!sightings.contains(sighting)) {
            if (sightings.size() == SIGHTINGS_KEPT) sightings.remove(0);
            sightings.add(sighting);
        } else if (!rulesFor(climb.candidate()).contains(rewrite)) {
            table.keep(kind, rewrite);
            rules.remove(kind);
            guess(rewrite, climb.candidate()).ifPresent(guess -> lessons.proved(climb, guess));
        }
    }

    private List<Rewrite> rulesFor(Candidate candidate) {
        return rules.computeIfAbsent(Kind.of(candidate), table::of);
    }

    private static Optional<Source> guess(Rewrite rule, Candidate candidate) {
        return rule.apply(candidate.shown())
                .map(url -> new Source(url, Source.Evidence.LEARNED, rule.key().toString(), 0));
    }
}
