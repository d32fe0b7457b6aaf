package dev.amble.fetcher.download;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** One part of a body. It ends at a size, at a time, or where the connection breaks, so that what came can be kept. */
final class PartStream extends InputStream {
    private final InputStream body;
    private final LongPredicate timeIsUp;
    private final long most;
    private long left;
    private @Nullable IOException fault;

    /** {@code timeIsUp} is told how many bytes have come. */
    PartStream(InputStream body, long most, LongPredicate timeIsUp) {
        this.most = most;
        this.body = body;
        this.left = most;
        this.timeIsUp = timeIsUp;
    }

    Optional<IOException> fault() {
        return Optional.ofNullable(fault);
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        if (length == 0) return 0;
        if (left == 0) return -1;
        try {
            int read = body.read(buffer, offset, (int) Math.min(length, left));
            left = read < 0 || timeIsUp.test(most - left + read) ? 0 : left - read;
            return read;
        } catch (IOException e) {
            fault = e;
            left = 0;
            return -1;
        }
    }
}
