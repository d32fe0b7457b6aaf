package dev.amble.fetcher.wire;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Set;
import okhttp3.Response;

/** A decoded body, counted as it is read, so that the size limit holds after gzip. */
final class Body extends InputStream {
    private static final Set<String> NOT_ASKED_FOR = Set.of("br", "zstd", "deflate", "compress");

    private final Response response;
    private final InputStream bytes;
    private final long limit;
    private long count;

    static final class TooLargeException extends IOException {
        TooLargeException(long limit) {
            super("larger than " + limit + " bytes (AMBLE_MAX_BODY_SIZE)");
        }
    }

    static final class UnreadableException extends IOException {
        UnreadableException(String encoding) {
            super("compressed with " + encoding + ", which was not asked for");
        }
    }

    Body(Response response, long limit) {
        this.response = response;
        this.bytes = response.body().byteStream();
        this.limit = limit;
    }

    long count() {
        return count;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        if (count == 0) checkHeaders();
        int read = bytes.read(buffer, offset, length);
        count += Math.max(read, 0);
        if (count > limit) throw new TooLargeException(limit);
        return read;
    }

    private void checkHeaders() throws IOException {
        if (response.body().contentLength() > limit) throw new TooLargeException(limit);
        String encoding =
                requireNonNullElse(response.header("Content-Encoding"), "").toLowerCase(Locale.ROOT);
        if (NOT_ASKED_FOR.contains(encoding)) throw new UnreadableException(encoding);
    }
}
