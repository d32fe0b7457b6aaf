package dev.amble.common.bus;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A consumed message that waits for its handler or is being handled. Only one thread uses it at a time. */
final class PendingMessage<T> implements FairQueue.Member {
    private final PartitionProgress progress;
    private final long offset;
    private final String run;
    private final long bytes;
    private @Nullable T message;

    PendingMessage(PartitionProgress progress, long offset, String run, T message, long bytes) {
        this.progress = progress;
        this.offset = offset;
        this.run = run.intern(); // one copy for all that wait
        this.message = message;
        this.bytes = bytes;
    }

    PartitionProgress progress() {
        return progress;
    }

    long offset() {
        return offset;
    }

    /** Empty once it is unloaded. */
    Optional<T> message() {
        return Optional.ofNullable(message);
    }

    void finish() {
        progress.finished(offset);
    }

    @Override
    public String run() {
        return run;
    }

    @Override
    public long bytes() {
        return message == null ? 0 : bytes;
    }

    @Override
    public void unload() {
        message = null;
    }
}
