package dev.amble.fetcher.limit;

import dev.amble.common.Internal;
import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Terms;
import dev.amble.common.url.Host;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Computes when one host's next request may start. Call {@link #refresh} after any change and before any query.
 *
 * <p>A new owner does not know when the last request started, and assumes that it was at the hand-over. That wastes too
 * much time under a long interval, and cannot restore a count. In those cases each request is <em>booked</em>: {@link
 * #state} counts it in advance, and it starts only once that state is stored.
 */
public final class Limits {
    private static final long LONGEST_UNBOOKED = Duration.ofSeconds(10).toNanos();
    /** How far the wall clocks of two fetchers may differ. */
    private static final Duration SKEW = Duration.ofSeconds(1);

    private static final Duration BOOKING = Duration.ofSeconds(3);

    private final Host host;
    private final Time time;
    private final Oversight oversight;
    private final HostHealth health;
    private final ActiveRunPaces paces = new ActiveRunPaces();
    private final Map<String, Duration> crawlDelays = new HashMap<>();
    private Spacing spacing = Spacing.UNASKED;
    private Counts counts = Counts.NONE;
    private long handedOverAt = Time.LONG_AGO;
    private @Nullable Instant askedBy;
    private boolean booked;

    private Oversight.Rule rule = Oversight.Rule.NONE;
    private List<RunPace> runs = List.of();
    private TierIntervals intervals = TierIntervals.of(List.of(Pace.DEFAULT), Duration.ZERO, 1);
    private Pace.@Nullable Batch batch;

    public Limits(Host host, Time time, Oversight oversight) {
        this.host = host;
        this.time = time;
        this.oversight = oversight;
        this.health = new HostHealth(time);
    }

    public void inherit(HostState stored, long acquiredAt) {
        handedOverAt = acquiredAt;
        health.inherit(stored.standing());
        stored.crawlDelays()
                .forEach((origin, delay) -> crawlDelays.merge(origin, delay, (a, b) -> a.compareTo(b) > 0 ? a : b));
        stored.paces().forEach(run -> paces.remember(run, acquiredAt));
        counts = stored.counts();
        booked = false;
        askedBy = stored.askedBy();
        if (askedBy != null) spacing = spacing.started(Tier.CRAWL, Math.min(time.toNanos(askedBy), time.nanos()), 0);
    }

    public void workFor(Terms terms) {
        paces.remember(RunPace.of(terms), time.nanos());
    }

    public void crawlDelay(String origin, Duration delay) {
        if (delay.isZero()) {
            crawlDelays.remove(origin);
        } else {
            crawlDelays.put(origin, delay);
        }
    }

    public void hear(Signal signal, long startedAt) {
        health.hear(signal, startedAt);
    }

    public void refresh() {
        rule = oversight.rule(host);
        health.forgetBefore(rule.resetAt());
        runs = paces.current(time.nanos(), oversight);
        List<Pace> all = new ArrayList<>(runs.size());
        runs.forEach(run -> all.add(run.pace()));
        Duration crawlDelay = crawlDelays.isEmpty() ? Duration.ZERO : Collections.max(crawlDelays.values());
        intervals = TierIntervals.of(all, crawlDelay, health.standing().widening() * rule.slow());
        batch = ActiveRunPaces.strictestBatch(all);
        if (askedBy == null && spacing.last() > Time.LONG_AGO && books()) {
            askedBy = time.toInstant(spacing.last()).plus(SKEW);
        }
    }

    public Spacing spacing() {
        return spacing;
    }

    /** The tier's present interval, in nanoseconds. */
    @Internal
    public long interval(Tier tier) {
        return intervals.of(tier);
    }

    /** When a request of this tier may start, given the starts in {@code after}. */
    public long due(Tier tier, Spacing after) {
        long interval = Math.max(intervals.of(tier), tier.interval().toNanos());
        long due = Math.max(after.due(tier, intervals), handedOverAt + Math.min(interval, LONGEST_UNBOOKED));
        Instant closedUntil = health.standing().closedUntil();
        if (closedUntil != null) due = Math.max(due, time.toNanos(closedUntil));
        return Math.max(due, restsUntil());
    }

    /** The outcome of an order that must leave the lane instead of waiting in it; empty if it may stay. */
    public Optional<Outcome> obstacle(Order order) {
        Terms terms = order.terms();
        Instant now = time.now();
        if (oversight.stopped(terms.run(), terms.resumedAt())) return Optional.of(Deferrals.runStopped(now));
        if (rule.blocked()) return Optional.of(Deferrals.blocked(host));
        return oversight
                .fault()
                .map(what -> Deferrals.outage(what, now))
                .or(() -> halt(terms))
                .or(() -> Deferrals.ofTheRun(host, terms, counts, now))
                .or(() -> Deferrals.closure(host, health.standing(), now))
                .or(() -> longWait(order, now));
    }

    public Optional<Outcome> halt(Terms terms) {
        return health.halts(terms.resumedAt()).map(why -> Deferrals.paused(host, why));
    }

    /** The outcome of a request that got a 429. */
    public Outcome refusal() {
        return Deferrals.closed(host, health.standing(), time.now());
    }

    public boolean books() {
        if (intervals.crawl() > LONGEST_UNBOOKED || batch != null || counts.countsToday(time.now())) return true;
        for (RunPace run : runs) {
            if (run.pace().dailyCap() != null) return true;
        }
        return false;
    }

    /** A request is about to start, at {@code startAt} or soon after. */
    public void book(long startAt) {
        booked = books();
        Instant latest = time.toInstant(startAt).plus(SKEW);
        if (!booked) {
            askedBy = null;
        } else if (askedBy == null || askedBy.isBefore(latest)) {
            askedBy = latest.plus(BOOKING);
        }
    }

    public void cancelBooking() {
        booked = false;
    }

    public void started(Tier tier, long at, double random) {
        if (booked) counts = countsWithNext();
        booked = false;
        spacing = spacing.started(tier, at, random);
    }

    public HostState state() {
        List<RunPace> restricting = new ArrayList<>(0);
        for (RunPace run : runs) {
            if (run.restricts()) restricting.add(run);
        }
        return new HostState(
                health.standing(), Map.copyOf(crawlDelays), restricting, booked ? countsWithNext() : counts, askedBy);
    }

    public boolean hasRuns() {
        return !runs.isEmpty();
    }

    private Counts countsWithNext() {
        boolean continues = batch != null && counts.batch() < batch.size() && time.nanos() < afterPause(batch);
        return counts.plusOne(runs, time.now(), continues ? counts.batch() + 1 : 1);
    }

    private long restsUntil() {
        return batch != null && counts.batch() >= batch.size() ? afterPause(batch) : Time.LONG_AGO;
    }

    private long afterPause(Pace.Batch current) {
        return spacing.last() + TierIntervals.nanos(current.pause(), 1);
    }

    private Optional<Outcome> longWait(Order order, Instant now) {
        Tier tier = order.request().tier();
        long due = due(tier, spacing);
        Duration wait = Duration.ofNanos(due - time.nanos());
        // The frontier does not retry a browser request, so it waits here until its deadline.
        Duration patience =
                order instanceof Order.Browser browser ? Duration.between(now, browser.deadline()) : Deferrals.PATIENCE;
        if (wait.compareTo(patience) <= 0) return Optional.empty();
        Pace own = order.terms().pace();
        if (batch != null && due == restsUntil()) {
            return Optional.of(Deferrals.pace("the pause after a batch", host, now, wait, batch.equals(own.batch())));
        }
        boolean firm = rule.slow() == 1 && runs.stream().allMatch(run -> notSlower(run.pace(), own, tier));
        String what = "the " + DurationText.of(Duration.ofNanos(intervals.of(tier))) + " between requests";
        return Optional.of(Deferrals.pace(what, host, now, wait, firm));
    }

    private static boolean notSlower(Pace other, Pace own, Tier tier) {
        return other.interval(tier).compareTo(own.interval(tier)) <= 0;
    }
}
