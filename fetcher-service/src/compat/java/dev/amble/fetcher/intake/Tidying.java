package dev.amble.fetcher.intake;

import dev.amble.fetcher.robots.Robots;
import java.util.List;

/** @deprecated the fetcher now uses {@link CleanupChore} */
@Deprecated
public final class Tidying extends CleanupChore {
    public Tidying(Robots robots, List<Runnable> prunings) {
        super(robots, prunings);
    }
}
