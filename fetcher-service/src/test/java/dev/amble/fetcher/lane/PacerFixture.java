package dev.amble.fetcher.lane;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.text.Json;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.lease.Lease;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.limit.Oversight;
import dev.amble.fetcher.limit.Signal;
import dev.amble.fetcher.time.Time;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A pacer on a clock that is moved by hand, with one host that answers at once. */
final class PacerFixture implements Time, Oversight {
    static final Instant ORIGIN = Instant.parse("2030-01-01T12:00:00Z");
    private static final WebUrl URL = WebUrl.of("http://example.test/");

    final List<Start> starts = new ArrayList<>();
    final List<Outcome> givenBack = new ArrayList<>();
    final Set<String> stoppedRuns = new HashSet<>();
    Rule rule = Rule.NONE;
    Duration crawlDelay = Duration.ZERO;
    /** Null for a site that does not answer. */
    Signal answer = new Signal.Success();

    boolean deaf;
    String fault;
    String storeRefusal;
    int saves;

    private final Deque<Effect> effects = new ArrayDeque<>();
    private final List<Flight> atGate = new ArrayList<>();
    private HostState stored = HostState.FRESH;
    private Pacer pacer;
    private long now;
    private long epoch;

    record Start(long millis, Tier tier, String run) {}

    PacerFixture() {
        now = -Duration.ofMinutes(1).toNanos();
        handOver();
        now = 0;
    }

    /** The owner vanishes, and another takes over at once. */
    void handOver() {
        effects.clear();
        atGate.clear();
        pacer = new Pacer(1, this, this, () -> 1, effects::add);
        pacer.hold(new Lease(0, ++epoch, now, Long.MAX_VALUE));
    }

    PacerFixture offer(int count, Tier tier, String run, Pace pace) {
        return offer(count, tier, Orders.terms(run, URL, pace, ORIGIN));
    }

    PacerFixture offerResumed(Pace pace) {
        return offer(1, Tier.CRAWL, Orders.terms("resumed", URL, pace, now()));
    }

    private PacerFixture offer(int count, Tier tier, Terms terms) {
        for (int i = 0; i < count; i++) {
            pacer.offer(Orders.task(new Ticket(i, 1), epoch, URL, tier, terms), "origin", crawlDelay);
        }
        return this;
    }

    PacerFixture run(Duration time) {
        long end = now + time.toNanos();
        while (true) {
            long next = Math.min(step(), pacer.wakeAt());
            if (!effects.isEmpty()) continue;
            if (next > end) break;
            now = Math.max(now, next);
            pacer.tick();
        }
        now = end;
        return this;
    }

    PacerFixture run(int seconds) {
        return run(Duration.ofSeconds(seconds));
    }

    List<Long> millis() {
        return starts.stream().map(Start::millis).toList();
    }

    /** Returns the time at which a waiting request should ask for clearance again. */
    private long step() {
        while (!effects.isEmpty()) {
            carryOut(effects.poll());
        }
        long next = Long.MAX_VALUE;
        for (Flight flight : List.copyOf(atGate)) {
            Clearance clearance = pacer.clearance(flight);
            if (clearance instanceof Clearance.Wait wait) {
                next = Math.min(next, now + wait.nanos());
                continue;
            }
            atGate.remove(flight);
            if (clearance instanceof Clearance.Go) {
                request(flight);
            } else {
                pacer.putBack(flight);
            }
        }
        return next;
    }

    private void request(Flight flight) {
        starts.add(
                new Start(now / 1_000_000, flight.tier(), flight.order().terms().run()));
        pacer.started(flight);
        if (answer == null) return;
        now++;
        pacer.hear(flight, answer).ifPresent(givenBack::add);
        pacer.land(flight);
    }

    private void carryOut(Effect effect) {
        if (effect instanceof Effect.Launch launch) atGate.add(launch.flight());
        if (effect instanceof Effect.TurnAway away) givenBack.add(away.why());
        if (effect instanceof Effect.Load load) pacer.loaded(load, Json.read(Json.write(stored), HostState.class));
        if (effect instanceof Effect.Save save && storeRefusal != null) {
            pacer.storeRefused(save.host(), storeRefusal);
        } else if (effect instanceof Effect.Save save) {
            saves++;
            stored = save.state();
            pacer.saved(save);
        }
    }

    @Override
    public long nanos() {
        return now;
    }

    @Override
    public Instant now() {
        return ORIGIN.plusNanos(now);
    }

    @Override
    public Rule rule(Host host) {
        return rule;
    }

    @Override
    public Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public boolean heardSince(long nanos) {
        return !deaf;
    }

    @Override
    public boolean stopped(String run, Instant resumedAt) {
        return stoppedRuns.contains(run);
    }
}
