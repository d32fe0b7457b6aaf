package dev.amble.fetcher.intake;

import dev.amble.fetcher.dispatch.PolledOversight;
import dev.amble.fetcher.lease.LeaseKeeper;
import dev.amble.fetcher.time.Time;

/** @deprecated the fetcher now uses {@link LeaseChore} */
@Deprecated
public final class Upkeep extends LeaseChore {
    public Upkeep(PolledOversight oversight, LeaseKeeper keeper, Time time) {
        super(oversight, keeper, time);
    }
}
