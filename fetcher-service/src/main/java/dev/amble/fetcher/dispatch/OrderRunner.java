package dev.amble.fetcher.dispatch;

import dev.amble.common.Internal;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.fetcher.lane.Flight;

/** Runs the orders that the pacer starts, and reports those that it rejects. */
@Internal
public interface OrderRunner {
    /** Sends the request. Each call has its own thread. */
    void fly(Flight flight);

    /** Reports an order that will not be sent. Must not block. */
    void turnedAway(Order order, Outcome why);
}
