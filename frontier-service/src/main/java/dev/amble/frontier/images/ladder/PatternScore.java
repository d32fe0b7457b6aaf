package dev.amble.frontier.images.ladder;

import dev.amble.frontier.db.Stored;
import java.util.Set;
import java.util.TreeSet;

/** How one pattern has fared, and which candidates are putting it to the test. */
@Stored
final class PatternScore {
    Set<Long> probers = new TreeSet<>();
    int hits;
    int misses;
    int missesInARow;

    /** Single guesses that missed; a rule may have several for one candidate. */
    int stumbles;

    PatternScore copy() {
        var copy = new PatternScore();
        copy.probers.addAll(probers);
        copy.hits = hits;
        copy.misses = misses;
        copy.missesInARow = missesInARow;
        copy.stumbles = stumbles;
        return copy;
    }

    void record(boolean hit) {
        if (hit) {
            hits++;
            missesInARow = 0;
        } else {
            misses++;
            missesInARow++;
        }
    }

    int results() {
        return hits + misses;
    }
}
