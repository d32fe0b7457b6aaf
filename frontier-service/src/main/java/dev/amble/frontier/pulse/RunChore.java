package dev.amble.frontier.pulse;

import dev.amble.common.service.Chore;
import java.time.Duration;
import org.springframework.context.event.EventListener;

/**
 * Background work for runs, schedules or webhooks. It runs whenever {@link Pulse} wakes it, and every ten seconds
 * otherwise.
 */
public abstract class RunChore extends Chore {
    protected RunChore() {
        super(Duration.ofSeconds(10));
    }

    @EventListener(Pulse.Beat.class)
    final void onBeat() {
        wake();
    }
}
