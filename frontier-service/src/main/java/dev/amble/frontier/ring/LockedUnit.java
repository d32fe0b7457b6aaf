package dev.amble.frontier.ring;

import dev.amble.frontier.plan.Plan;
import dev.amble.frontier.unit.Unit;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A locked unit and its policy. */
record LockedUnit(Turn turn, Policy policy) {
    static Map<Long, LockedUnit> byId(List<LockedUnit> units) {
        return units.stream().collect(Collectors.toMap(locked -> locked.unit().id(), locked -> locked));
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
