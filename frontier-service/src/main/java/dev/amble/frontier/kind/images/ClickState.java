package dev.amble.frontier.kind.images;

import dev.amble.frontier.db.Stored;

/** What clicking pictures in the browser has cost and gained. */
@Stored
final class ClickState {
    private static final int IDLE_RENDERS_TO_STOP = 2;

    int clicks;
    boolean clickGained;
    private int idleClickRenders;

    ClickState copy() {
        var copy = new ClickState();
        copy.clicks = clicks;
        copy.clickGained = clickGained;
        copy.idleClickRenders = idleClickRenders;
        return copy;
    }

    void renderEnded() {
        idleClickRenders = clickGained ? 0 : idleClickRenders + 1;
    }

    boolean worthClicking(int cap) {
        return idleClickRenders < IDLE_RENDERS_TO_STOP && clicks < cap;
    }
}
