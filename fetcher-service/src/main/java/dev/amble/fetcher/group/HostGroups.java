package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import dev.amble.common.url.Host;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * All groups in which this process has hosts. A group exists while one of its lanes does. Guarded by the pacer's lock.
 *
 * <p>Fetchers divide a group's budget in proportion to demand: they publish their {@link #demands} and {@link #hear}
 * the others'. No request waits for that exchange. A fetcher that holds every partition gets the whole budget.
 */
@Internal
public final class HostGroups {
    private final double budget;
    private final Map<String, HostGroup> byName = new HashMap<>();
    /** The groups that have a queued host, by wake-up time. */
    private final NavigableSet<HostGroup> timers = new TreeSet<>(
            Comparator.<HostGroup>comparingLong(group -> group.wakeAt).thenComparing(group -> group.name));

    private double ofPartitions;

    /** {@code budget} is in requests a second, for each group across all fetchers. */
    public HostGroups(double budget) {
        this.budget = budget;
    }

    public static HostGroups unlimited() {
        return new HostGroups(1e12);
    }

    /** Sets the fraction of all partitions that this fetcher holds. */
    public void own(double part, long now) {
        ofPartitions = part;
        List.copyOf(timers).forEach(group -> schedule(refilled(group, now)));
    }

    /** When {@link #serve} next has something to do. */
    public long wakeAt() {
        return timers.isEmpty() ? Long.MAX_VALUE : timers.first().wakeAt;
    }

    /** Gives one host its turn, if one is due. {@code wake} lets its lane launch. */
    public void serve(long now, Consumer<Host> wake) {
        if (wakeAt() > now) return;
        HostGroup group = refilled(timers.first(), now);
        try {
            if (group.launchDue() <= now) group.callNext(wake);
        } finally {
            schedule(group);
        }
    }

    /** Whether this fetcher holds every partition. */
    public boolean alone() {
        return ofPartitions >= 1;
    }

    /** The demands to publish, by group. When it is alone, only the groups that delay a run, for progress reports. */
    public Map<String, BudgetDemand> demands(long now) {
        Map<String, BudgetDemand> demands = new HashMap<>();
        if (ofPartitions == 0) return demands;
        for (HostGroup group : alone() ? timers : byName.values()) {
            if (!alone() || group.holdsRuns(now)) demands.put(group.name, group.demand(now));
        }
        return demands;
    }

    /**
     * Updates this fetcher's shares.
     *
     * @param others the total demand of the other fetchers for each group, read after {@code published} was written
     */
    public void hear(Map<String, BudgetDemand> published, Map<String, Double> others, long now) {
        published.forEach((name, own) -> {
            HostGroup group = byName.get(name);
            if (group == null) return;
            group.share.read(own.perSecond(), others.getOrDefault(name, 0.0), now, ofPartitions);
            schedule(refilled(group, now));
        });
    }

    HostGroup join(String name, GroupMember member) {
        HostGroup group = byName.computeIfAbsent(name, HostGroup::new);
        group.members.add(member);
        return group;
    }

    void leave(HostGroup group, GroupMember member) {
        group.members.remove(member);
        group.turns.remove(member);
        schedule(group);
        if (group.members.isEmpty()) byName.remove(group.name);
    }

    boolean launch(HostGroup group, GroupMember member, long now) {
        boolean launched = refilled(group, now).launch(member, now);
        schedule(group);
        return launched;
    }

    HostGroup refilled(HostGroup group, long now) {
        group.refill(now, budget, ofPartitions);
        return group;
    }

    /** The frontier uses the same wording for waits that it reads from {@code group_demand}. */
    String describe(HostGroup group) {
        String rate = BigDecimal.valueOf(budget).stripTrailingZeros().toPlainString();
        return "turns on " + group.name + ", whose hosts share " + rate + " requests a second";
    }

    private void schedule(HostGroup group) {
        timers.remove(group);
        if (group.turns.isEmpty()) return;
        group.wakeAt = group.launchDue();
        timers.add(group);
    }
}
