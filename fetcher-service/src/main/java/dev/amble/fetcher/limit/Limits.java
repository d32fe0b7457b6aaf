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
 * When one host may next be asked. Call {@link #refresh} after anything has changed, and before asking.
 *
 * <p>A new owner knows nothing of the last start, and assumes that it was at the hand-over. That is too dear for a long
 * interval, and no help with a count. So under those each request is <em>booked</em>: {@link #state} shows it as made,
 * and it starts only once that is stored.
 */
public final class Limits {
    private static final long LONGEST_UNBOOKED = Duration.ofSeconds(10).toNanos();
    /** How far the wall clocks of two fetchers may differ. */
    private static final Duration SKEW = Duration.ofSeconds(1);

    private static final Duration BOOKING = Duration.ofSeconds(3);

    private final Host host;
    private final Time time;
    private final Oversight oversight;
    private final Health health;
    private final Paces paces = new Paces();
    private final Map<String, Duration> crawlDelays = new HashMap<>();
    private Spacing spacing = Spacing.UNASKED;
    private Counts counts = Counts.NONE;
    private long handedOverAt = Time.LONG_AGO;
    private @Nullable Instant askedBy;
    private boolean booked;

    private Oversight.Rule rule = Oversight.Rule.NONE;
    private List<RunPace> runs = List.of();
    private Intervals intervals = Intervals.of(List.of(Pace.DEFAULT), Duration.ZERO, 1);
    private Pace.@Nullable Batch batch;

    public Limits(Host host, Time time, Oversight oversight) {
        this.host = host;
        this.time = time;
        this.oversight = oversight;
        this.health = new Health(time);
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
        intervals = Intervals.of(all, crawlDelay, health.standing().widening() * rule.slow());
        batch = Paces.strictestBatch(all);
        if (askedBy == null && spacing.last() > Time.LONG_AGO && books()) {
            askedBy = time.toInstant(spacing.last()).plus(SKEW);
        }
    }

    public Spacing spacing() {
        return spacing;
    }

    /** In nanoseconds. */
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

    /** Why this order should leave the lane instead of waiting in it, if it should. */
    public Optional<Outcome> obstacle(Order order) {
        Terms terms = order.terms();
        Instant now = time.now();
        if (oversight.stopped(terms.run(), terms.resumedAt())) return Optional.of(Obstacles.runStopped(now));
        if (rule.blocked()) return Optional.of(Obstacles.blocked(host));
        return oversight
                .fault()
                .map(what -> Obstacles.outage(what, now))
                .or(() -> halt(terms))
                .or(() -> Obstacles.ofTheRun(host, terms, counts, now))
                .or(() -> Obstacles.closure(host, health.standing(), now))
                .or(() -> longWait(order, now));
    }

    public Optional<Outcome> halt(Terms terms) {
        return health.halts(terms.resumedAt()).map(why -> Obstacles.paused(host, why));
    }

    /** For the request that was refused. */
    public Outcome refusal() {
        return Obstacles.closed(host, health.standing(), time.now());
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

    public void started(Tier tier, long at, double luck) {
        if (booked) counts = countsWithNext();
        booked = false;
        spacing = spacing.started(tier, at, luck);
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
        return spacing.last() + Intervals.nanos(current.pause(), 1);
    }

    private Optional<Outcome> longWait(Order order, Instant now) {
        Tier tier = order.request().tier();
        long due = due(tier, spacing);
        Duration wait = Duration.ofNanos(due - time.nanos());
        // Nobody would bring a request of the browser back, so it waits for as long as the browser does.
        Duration patience =
                order instanceof Order.Browser browser ? Duration.between(now, browser.deadline()) : Obstacles.PATIENCE;
        if (wait.compareTo(patience) <= 0) return Optional.empty();
        Pace own = order.terms().pace();
        if (batch != null && due == restsUntil()) {
            return Optional.of(Obstacles.pace("the pause after a batch", host, now, wait, batch.equals(own.batch())));
        }
        boolean firm = rule.slow() == 1 && runs.stream().allMatch(run -> notSlower(run.pace(), own, tier));
        String what = "the " + Spoken.of(Duration.ofNanos(intervals.of(tier))) + " between requests";
        return Optional.of(Obstacles.pace(what, host, now, wait, firm));
    }

    private static boolean notSlower(Pace other, Pace own, Tier tier) {
        return other.interval(tier).compareTo(own.interval(tier)) <= 0;
    }
}
