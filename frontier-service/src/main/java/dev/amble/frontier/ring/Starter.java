package dev.amble.frontier.ring;

import dev.amble.common.service.Chore;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Starts units: at once for a new run, and otherwise when a cooldown is over. */
@Component
public final class Starter extends Chore {
    private final Ring ring;

    Starter(Ring ring) {
        super(Duration.ofMillis(500));
        this.ring = ring;
    }

    @Override
    protected void work() {
        if (ring.startDue()) wake();
    }
}
