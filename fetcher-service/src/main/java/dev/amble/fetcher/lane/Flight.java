package dev.amble.fetcher.lane;

import dev.amble.common.Internal;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.fetcher.time.Time;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A request in progress: from when its order leaves the queue, shortly before it is due, until its response is read.
 */
public final class Flight {
    final OrderQueue.Waiting waiting;
    final Lane lane;
    final long epoch;
    final long launchedAt;
    final long plannedAt;
    long readyAt = Time.LONG_AGO;
    long startedAt = Time.LONG_AGO;

    @Nullable
    InetAddress address;

    private final CompletableFuture<Flight> abandonment = new CompletableFuture<>();

    Flight(OrderQueue.Waiting waiting, Lane lane, long epoch, long launchedAt, long plannedAt) {
        this.waiting = waiting;
        this.lane = lane;
        this.epoch = epoch;
        this.launchedAt = launchedAt;
        this.plannedAt = plannedAt;
        address = lane.member.address();
    }

    public Order order() {
        return waiting.order();
    }

    /** The address whose budget it counts towards, once that is known. */
    @Internal
    public @Nullable InetAddress address() {
        return address;
    }

    public boolean started() {
        return startedAt != Time.LONG_AGO;
    }

    public long queuedAt() {
        return waiting.since();
    }

    /** When the request was written, or when it began to connect if it was never written. */
    public long beganAt() {
        return started() ? startedAt : launchedAt;
    }

    public void abandon() {
        abandonment.complete(this);
    }

    public boolean abandoned() {
        return abandonment.isDone();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // it never fails
    public void whenAbandoned(Runnable action) {
        abandonment.thenRun(action);
    }

    boolean ready() {
        return readyAt != Time.LONG_AGO;
    }

    Tier tier() {
        return waiting.tier();
    }
}
