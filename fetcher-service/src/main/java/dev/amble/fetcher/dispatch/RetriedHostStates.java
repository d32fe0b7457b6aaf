package dev.amble.fetcher.dispatch;

import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.limit.HostState;

/** Waits out an outage of the database, which the fetcher then reports as its fault, so that the runs alert. */
@Internal
public record RetriedHostStates(HostStates table, RetryingWriter retries) implements HostStates {
    @Override
    public HostState load(Host host) {
        return retries.complete(() -> table.load(host));
    }

    @Override
    public void save(Effect.Save save) {
        retries.complete(() -> {
            table.save(save);
            return save;
        });
    }
}
