package dev.amble.fetcher.capture;

import dev.amble.common.store.BodyRef;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.concurrent.Semaphore;

/** The start of a body, in memory. Beyond a small size it grows only as far as a budget that all flights share. */
final class BodyBuffer implements AutoCloseable {
    private static final int FREE_OF_BUDGET = 32 * 1024;

    private final Semaphore budget;
    private byte[] bytes = {};
    private int length;
    private int borrowed;

    /** The budget has a permit for each byte. */
    BodyBuffer(Semaphore budget) {
        this.budget = budget;
    }

    /**
     * Returns whether the body ended within {@code most} bytes and the budget. What came before an exception stays.
     *
     * @param expected a guess at the size, or 0
     */
    boolean fill(InputStream body, int expected, int most) throws IOException {
        int size = expected > 0 && expected < FREE_OF_BUDGET ? expected + 1 : FREE_OF_BUDGET;
        for (; grow(Math.min(size, most + 1)); size *= 2) {
            while (length < bytes.length) {
                int read = body.read(bytes, length, bytes.length - length);
                if (read < 0) return true;
                length += read;
            }
            if (length > most) break;
        }
        return false;
    }

    /** May be longer than the body. */
    byte[] array() {
        return bytes;
    }

    /** Names the bytes, or the first {@code most} of them. */
    BodyRef ref(int most) {
        return BodyRef.of(bytes, Math.min(length, most));
    }

    InputStream read() {
        return new ByteArrayInputStream(bytes, 0, length);
    }

    /** Empties the buffer, and gives its share of the budget back. */
    @Override
    public void close() {
        budget.release(borrowed);
        borrowed = 0;
        bytes = new byte[0];
        length = 0;
    }

    private boolean grow(int size) {
        int more = Math.max(0, size - FREE_OF_BUDGET) - borrowed;
        if (!budget.tryAcquire(more)) return false;
        borrowed += more;
        bytes = Arrays.copyOf(bytes, size);
        return true;
    }
}
