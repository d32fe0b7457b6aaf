package dev.amble.fetcher.lane;

import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.Host;
import dev.amble.fetcher.limit.HostState;

/** An action that the pacer asks its caller to perform, outside the lock. */
public sealed interface Effect {
    /** Load the host's state, and then call {@link Pacer#loaded}. */
    record Load(Host host, long epoch) implements Effect {}

    /** Save the host's state, and then call {@link Pacer#saved}. The state with the highest epoch and revision wins. */
    record Save(Host host, long epoch, long revision, HostState state) implements Effect {}

    /** Connect, get {@link Pacer#clearance} and write. Finally call {@link Pacer#land} or {@link Pacer#putBack}. */
    record Launch(Flight flight) implements Effect {}

    /** Report that the order has left its lane without being sent. */
    record TurnAway(Order order, Outcome why) implements Effect {}

    /** Cancel the request, because its lease has ended. */
    record Abandon(Flight flight) implements Effect {}
}
