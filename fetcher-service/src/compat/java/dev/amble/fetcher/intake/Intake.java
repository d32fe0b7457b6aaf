package dev.amble.fetcher.intake;

import dev.amble.common.bus.Bus;
import dev.amble.common.bus.Listeners;
import dev.amble.common.bus.Topics;
import dev.amble.common.message.Order;
import dev.amble.fetcher.lease.Assignment;
import java.util.function.Consumer;

/** @deprecated the fetcher now uses {@link OrderConsumer} */
@Deprecated
public final class Intake extends OrderConsumer {
    public Intake(
            Listeners listeners,
            Topics topics,
            Bus bus,
            Assignment assignment,
            Upkeep upkeep,
            Consumer<Order> errands) {
        super(listeners, topics, bus, assignment, upkeep, errands);
    }
}
