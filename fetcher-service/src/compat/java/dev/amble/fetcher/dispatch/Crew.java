package dev.amble.fetcher.dispatch;

import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.fetcher.lane.Flight;

/** @deprecated the fetcher now uses {@link OrderRunner} */
@Deprecated
public interface Crew extends OrderRunner {
    @Override
    void fly(Flight flight);

    @Override
    void turnedAway(Order order, Outcome why);
}
