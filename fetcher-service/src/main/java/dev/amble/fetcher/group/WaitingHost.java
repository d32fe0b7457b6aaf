package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import java.util.Set;

/** What a group needs to know of a host's lane. */
@Internal
public interface WaitingHost {
    Host host();

    /** The runs whose orders are waiting. */
    Set<String> waitingRuns();

    /** Whether a browser request is queued. Those have short deadlines. */
    boolean browserWaits();
}
