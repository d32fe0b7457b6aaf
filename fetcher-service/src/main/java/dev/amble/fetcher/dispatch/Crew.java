package dev.amble.fetcher.dispatch;

import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.fetcher.lane.Flight;

/** Carries out what the pacer decides about orders. */
public interface Crew {
    /** Makes the request, on a thread of its own. */
    void fly(Flight flight);

    /** The order will not be asked. This must be quick. */
    void turnedAway(Order order, Outcome why);
}
