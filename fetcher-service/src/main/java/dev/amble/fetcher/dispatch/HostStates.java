package dev.amble.fetcher.dispatch;

import dev.amble.common.url.Host;
import dev.amble.fetcher.lane.Effect;
import dev.amble.fetcher.limit.HostState;

/** Loads and saves each host's state, so that the next fetcher to own the host has it. */
public interface HostStates {
    HostState load(Host host);

    void save(Effect.Save save);
}
