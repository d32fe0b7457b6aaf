package dev.amble.frontier.ring;

import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.unit.Unit;

/** A unit's turn, and the policy that plays it. */
record Seat(Turn turn, Policy policy) {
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
