package dev.amble.fetcher.lane;

import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.url.Host;
import dev.amble.fetcher.limit.HostState;

/** What the pacer wants done, outside its lock. */
public sealed interface Effect {
    /** Answer with {@link Pacer#loaded}. */
    record Load(Host host, long epoch) implements Effect {}

    /** Answer with {@link Pacer#saved}. A store keeps the state with the highest epoch and revision. */
    record Save(Host host, long epoch, long revision, HostState state) implements Effect {}

    /** Connect, get {@link Pacer#clearance}, write; and in the end {@link Pacer#land} or {@link Pacer#putBack}. */
    record Launch(Flight flight) implements Effect {}

    /** The order has left its lane without a request. */
    record TurnAway(Order order, Outcome why) implements Effect {}

    /** The flight's lease is over. */
    record Abandon(Flight flight) implements Effect {}
}
