package dev.amble.fetcher.lane;

import dev.amble.common.message.Outcome;
import dev.amble.common.url.Host;
import dev.amble.fetcher.limit.Deferrals;
import dev.amble.fetcher.limit.HostState;
import dev.amble.fetcher.time.Time;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Loads and saves one host's state, with at most one operation in progress. */
final class HostStateSync {
    private static final long RETRY = Duration.ofSeconds(1).toNanos();
    private static final int MOST_REFUSALS = 3;

    private final Host host;
    private final Consumer<Effect> effects;
    private final LongSupplier revisions;
    private long loadedEpoch = -1;
    private @Nullable HostState stored;
    private @Nullable Effect underWay;
    private long retryAt = Time.LONG_AGO;
    private long askedAt;
    private int refusals;
    private long refusedTry;
    private String refusal = "";

    /** {@code revisions} must keep growing when a lane is evicted and made again. */
    HostStateSync(Host host, Consumer<Effect> effects, LongSupplier revisions) {
        this.host = host;
        this.effects = effects;
        this.revisions = revisions;
    }

    /** Whether the state has been loaded under this epoch. If not, requests the load. */
    boolean open(long epoch, long now) {
        if (loadedEpoch != epoch && free(now)) ask(new Effect.Load(host, epoch), now);
        return loadedEpoch == epoch;
    }

    /** Whether {@code state} has been saved. If not, requests the save. */
    boolean holds(HostState state, long now) {
        if (underWay == null && state.equals(stored)) return true;
        if (free(now)) ask(new Effect.Save(host, loadedEpoch, revisions.getAsLong(), state), now);
        return false;
    }

    void loaded(Effect.Load load, HostState state) {
        underWay = null;
        loadedEpoch = load.epoch();
        stored = state;
        refusals = 0;
    }

    void saved(Effect.Save save) {
        underWay = null;
        stored = save.state();
        refusals = 0;
    }

    void refused(String why) {
        refusals++;
        refusal = why;
        refusedTry = askedAt;
    }

    /**
     * Present while the database keeps refusing this host's state, without which no request may start. An order that
     * came after the last try waits for the next, since its run may have been resumed because the cause is mended.
     */
    Optional<Outcome> halt(long orderCameAt) {
        return refusals < MOST_REFUSALS || refusedTry < orderCameAt
                ? Optional.empty()
                : Optional.of(Deferrals.stateRefused(host, refusal));
    }

    /** A failed save may still have been applied, so the stored state is now unknown. */
    void failed(long now) {
        underWay = null;
        stored = null;
        retryAt = now + RETRY;
    }

    boolean failing() {
        return stored == null;
    }

    boolean busy() {
        return underWay != null;
    }

    private boolean free(long now) {
        return underWay == null && now >= retryAt;
    }

    private void ask(Effect effect, long now) {
        askedAt = now;
        underWay = effect;
        effects.accept(effect);
    }
}
