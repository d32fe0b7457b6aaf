package dev.amble.fetcher.group;

import dev.amble.common.url.Host;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Rate-limits this fetcher's hosts in one domain or on one address. A request takes one token to connect and another to
 * write, so that connections which become ready together cause no burst. Waiting for the first token holds no thread.
 */
final class HostGroup {
    private static final double BURST_SECONDS = 0.2;
    /** Extra tokens that absorb small differences in connection time. */
    private static final double SLACK_AT_WRITE = 0.5;
    /** Delays new connections, so that connected requests go first. */
    private static final long AFTER_HELD_WRITE = Duration.ofMillis(20).toNanos();
    /** A shorter wait is not reported. */
    private static final long NOTICEABLE = Duration.ofSeconds(2).toNanos();
    /** Keeps a share above zero while a fetcher's hosts are idle. */
    private static final double LEAST_DEMAND = 0.05;

    final String name;
    final Set<GroupMember> members = new HashSet<>();
    final BudgetQueue turns = new BudgetQueue();
    final BudgetShare share = new BudgetShare();
    long wakeAt;

    private final TokenBucket launches = new TokenBucket();
    private final TokenBucket writes = new TokenBucket();
    private long writesHeldUntil = Time.LONG_AGO;
    private long queueSince;
    private double lastDemand;
    private @Nullable GroupMember called;

    HostGroup(String name) {
        this.name = name;
    }

    /** Must be called first whenever the time has advanced. */
    void refill(long now, double budget, double ofPartitions) {
        double perSecond = budget * share.at(now, ofPartitions);
        double burst = Math.max(1, perSecond * BURST_SECONDS);
        launches.fill(now, perSecond, burst);
        writes.fill(now, perSecond, burst + SLACK_AT_WRITE);
    }

    long launchDue() {
        return Math.max(launches.due(), writesHeldUntil);
    }

    /** Takes a token if it is the member's turn, and otherwise queues the member. */
    boolean launch(GroupMember member, long now) {
        if (launchDue() <= now && (turns.isEmpty() || member.equals(called))) {
            launches.take();
            called = null;
            return true;
        }
        if (turns.isEmpty()) queueSince = now;
        turns.add(member);
        return false;
    }

    /** Dequeues the next host, which may take a token while {@code wake} runs. If it takes none, it loses its place. */
    void callNext(Consumer<Host> wake) {
        GroupMember next = turns.next();
        called = next;
        try {
            wake.accept(next.requester().host());
        } finally {
            called = null;
        }
    }

    /** The earliest time at which a connected request may be written. */
    long writeDue(long now) {
        long due = writes.due();
        if (due > now) writesHeldUntil = due + AFTER_HELD_WRITE;
        return due;
    }

    void written() {
        writes.take();
    }

    /** Recomputed only while other fetchers have hosts in the group, which saves database writes. */
    BudgetDemand demand(long now) {
        if (lastDemand == 0 || share.contested()) {
            double wanted = members.stream()
                    .mapToDouble(member -> member.perSecond(now))
                    .sum();
            lastDemand = Math.max(LEAST_DEMAND, wanted);
        }
        return new BudgetDemand(lastDemand, holdsRuns(now) ? turns.runs() : Set.of());
    }

    boolean holdsRuns(long now) {
        return !turns.isEmpty() && now - queueSince >= NOTICEABLE;
    }
}
