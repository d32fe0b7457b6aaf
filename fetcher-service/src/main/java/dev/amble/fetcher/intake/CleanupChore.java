package dev.amble.fetcher.intake;

import dev.amble.common.Internal;
import dev.amble.common.service.Chore;
import dev.amble.fetcher.robots.Robots;
import java.time.Duration;
import java.util.List;

/** Times out overdue robots.txt downloads, and deletes unused rows every hour. */
@Internal
public class CleanupChore extends Chore {
    private static final Duration PERIOD = Duration.ofSeconds(5);
    private static final long ROUNDS_BETWEEN_PRUNINGS = Duration.ofHours(1).dividedBy(PERIOD);
    private static final long FIRST_PRUNING = Duration.ofMinutes(1).dividedBy(PERIOD);

    private final Robots robots;
    private final List<Runnable> prunings;
    private long rounds;

    public CleanupChore(Robots robots, List<Runnable> prunings) {
        super(PERIOD);
        this.robots = robots;
        this.prunings = prunings;
    }

    @Override
    protected void work() {
        robots.sweep();
        if (++rounds % ROUNDS_BETWEEN_PRUNINGS == FIRST_PRUNING) prunings.forEach(Runnable::run);
    }
}
