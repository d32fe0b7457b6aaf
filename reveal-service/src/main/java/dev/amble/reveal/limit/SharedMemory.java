package dev.amble.reveal.limit;

import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * The memory for large readings: one place in which a reading may grow to its limit, and a reserve that other runs
 * borrow from meanwhile, so that a slow reading in that place does not hold them up. A reading waits only for the
 * place, and for nothing once it has that, so readings cannot deadlock.
 */
final class SharedMemory {
    private final Semaphore place = new Semaphore(1, true);
    private final Semaphore reserveMegabytes;
    private volatile @Nullable String runInPlace;

    SharedMemory(long reserveBytes) {
        reserveMegabytes = new Semaphore(megabytes(reserveBytes));
    }

    /** @param run null where it is not known, which counts as another run than any */
    Claim claimFor(@Nullable String run) {
        return new Claim(run);
    }

    private static int megabytes(long bytes) {
        return (int) (bytes >> 20) + 1;
    }

    /** What one reading has of it. */
    final class Claim {
        private final @Nullable String run;
        private boolean inPlace;
        private int borrowed;

        private Claim(@Nullable String run) {
            this.run = run;
        }

        /** It may wait. */
        void growTo(long bytes) {
            int more = megabytes(bytes) - borrowed;
            if (inPlace || more <= 0) return;
            if (placeIsAnothers() && reserveMegabytes.tryAcquire(more)) {
                borrowed += more;
                return;
            }
            place.acquireUninterruptibly();
            inPlace = true;
            runInPlace = run;
            giveBack();
        }

        void release() {
            giveBack();
            if (inPlace) place.release();
            inPlace = false;
        }

        /** A run waits for its own readings, or it could fill the reserve too. */
        private boolean placeIsAnothers() {
            return place.availablePermits() == 0 && (run == null || !run.equals(runInPlace));
        }

        private void giveBack() {
            if (borrowed > 0) reserveMegabytes.release(borrowed);
            borrowed = 0;
        }
    }
}
