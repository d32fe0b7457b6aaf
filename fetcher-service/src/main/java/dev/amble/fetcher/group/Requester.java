package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import java.util.Set;

/** What a group needs to know of a host's lane. */
@Internal
public interface Requester {
    Host host();

    /** The runs whose orders are waiting. */
    Set<String> waitingRuns();

    /** Whether a page in the browser is waiting, which cannot wait long. */
    boolean browserWaits();
}
