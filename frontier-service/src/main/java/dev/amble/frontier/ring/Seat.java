package dev.amble.frontier.ring;

import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.unit.Unit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A unit's turn, and the policy that plays it. */
record Seat(Turn turn, Policy policy) {
    static Map<Long, Seat> byUnit(List<Seat> seats) {
        return seats.stream().collect(Collectors.toMap(seat -> seat.unit().id(), seat -> seat));
    }

    Unit unit() {
        return turn.unit();
    }

    Plan plan() {
        return turn.plan();
    }

    boolean open() {
        return unit().state() == Unit.State.OPEN;
    }
}
