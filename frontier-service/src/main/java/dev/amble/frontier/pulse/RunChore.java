package dev.amble.frontier.pulse;

import dev.amble.common.service.Chore;
import java.time.Duration;
import org.springframework.context.event.EventListener;

/** A chore that runs, schedules or webhooks give rise to. It is done at each beat of the {@link Pulse}, and seldom while there is none. */
public abstract class RunChore extends Chore {
    protected RunChore() {
        super(Duration.ofSeconds(10));
    }

    @EventListener(Pulse.Beat.class)
    final void onBeat() {
        wake();
    }
}
