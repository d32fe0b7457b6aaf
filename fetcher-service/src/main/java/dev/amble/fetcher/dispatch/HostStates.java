package dev.amble.fetcher.dispatch;

import dev.amble.common.url.Host;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.limit.HostState;

/** Where the state of hosts outlives its owner. */
public interface HostStates {
    HostState load(Host host);

    void save(Effect.Save save);
}
