package dev.amble.frontier.trap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.amble.frontier.db.Stored;

/** @deprecated the frontier now uses {@link TrapScores} */
@Deprecated
@Stored
public final class Ruts {
    @JsonUnwrapped
    TrapScores scores = new TrapScores();

    public boolean traps(Trail trail) {
        return scores.isTrap(trail);
    }
}
