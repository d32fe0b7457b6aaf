package dev.amble.frontier.ring;

import dev.amble.frontier.pulse.RunChore;
import org.springframework.stereotype.Component;

/** Starts units: at once for a new run, and otherwise when a cooldown is over. */
@Component
public final class Starter extends RunChore {
    private final Ring ring;

    Starter(Ring ring) {
        this.ring = ring;
    }

    @Override
    protected void work() {
        if (ring.startDue()) wake();
    }
}
