package dev.amble.common.bus;

import java.util.NavigableSet;
import java.util.OptionalLong;
import java.util.TreeSet;
import org.apache.kafka.common.TopicPartition;

/** Tracks a partition's unfinished messages while one consumer owns it. They may finish in any order. */
final class PartitionProgress {
    private final NavigableSet<Long> unfinished = new TreeSet<>();
    private final TopicPartition partition;
    private long next;
    private long committed;
    private volatile boolean revoked;

    PartitionProgress(TopicPartition partition) {
        this.partition = partition;
    }

    TopicPartition partition() {
        return partition;
    }

    synchronized void received(long offset) {
        unfinished.add(offset);
        next = offset + 1;
    }

    synchronized void finished(long offset) {
        unfinished.remove(offset);
    }

    /** The offset at which the next consumer must start, or empty if it is already committed. */
    synchronized OptionalLong toCommit() {
        long offset = unfinished.isEmpty() ? next : unfinished.first();
        return offset == committed ? OptionalLong.empty() : OptionalLong.of(offset);
    }

    synchronized void committed(long offset) {
        committed = offset;
    }

    void revoke() {
        revoked = true;
    }

    /** Whether its unfinished messages are now another consumer's. */
    boolean isRevoked() {
        return revoked;
    }
}
