package dev.amble.frontier.images.ladder;

import dev.amble.frontier.db.Stored;
import java.util.Set;
import java.util.TreeSet;

/** The hits and misses of one URL pattern, and the numbers of the candidates that are testing it now. */
@Stored
final class PatternScore {
    Set<Long> probers = new TreeSet<>();
    int hits;
    int misses;
    int missesInARow;

    /** Single wrong guesses. A rule may make several guesses for one candidate. */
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
