package dev.amble.reveal.limit;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The memory for large reads: one slot, in which a read may grow to its limit, and a reserve that other runs borrow
 * from while the slot is taken, so that a slow read does not delay them. A read waits only for the slot, and for
 * nothing once it has it, so there is no deadlock.
 */
final class SharedMemory {
    private final Semaphore slot = new Semaphore(1, true);
    private final Semaphore reserveMegabytes;
    private volatile @Nullable String runInSlot;

    SharedMemory(long reserveBytes) {
        reserveMegabytes = new Semaphore(megabytes(reserveBytes));
    }

    /**
     * @param run null if unknown, which counts as different from every run
     */
    Claim claimFor(@Nullable String run) {
        return new Claim(run);
    }

    private static int megabytes(long bytes) {
        return (int) (bytes >> 20) + 1;
    }

    /** One read's share. */
    final class Claim {
        private final @Nullable String run;
        private boolean hasSlot;
        private int borrowed;

        private Claim(@Nullable String run) {
            this.run = run;
        }

        /** May block. */
        void growTo(long bytes) {
            int more = megabytes(bytes) - borrowed;
            if (hasSlot || more <= 0) return;
            if (anotherRunHasSlot() && reserveMegabytes.tryAcquire(more)) {
                borrowed += more;
                return;
            }
            slot.acquireUninterruptibly();
            hasSlot = true;
            runInSlot = run;
            giveBack();
        }

        void release() {
            giveBack();
            if (hasSlot) slot.release();
            hasSlot = false;
        }

        /** A run may not borrow while it holds the slot itself, or it could fill the reserve too. */
        private boolean anotherRunHasSlot() {
            return slot.availablePermits() == 0 && (run == null || !run.equals(runInSlot));
        }

        private void giveBack() {
            if (borrowed > 0) reserveMegabytes.release(borrowed);
            borrowed = 0;
        }
    }
}
