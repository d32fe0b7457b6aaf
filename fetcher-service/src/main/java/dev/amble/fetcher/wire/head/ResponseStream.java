package dev.amble.fetcher.wire.head;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.amble.common.Internal;
import dev.amble.common.capture.HttpHead;
import dev.amble.common.message.Reason.Cause;
import dev.amble.fetcher.wire.body.RefusedBodyException;
import dev.amble.fetcher.wire.body.SlowBodyDetector;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import okio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * Filters a connection's input before OkHttp reads it. OkHttp parses headers more strictly than browsers, drops their
 * non-UTF-8 bytes, and limits neither a body's slowness nor a chunk's first line. Used by one request at a time.
 */
@Internal
public class ResponseStream extends InputStream {
    /** Including interim responses. OkHttp and Chromium have the same limit. */
    private static final int LARGEST_HEAD = 256 * 1024;

    private static final int MOST_BETWEEN_CHUNKS = 512 * 1024;

    private final InputStream socket;
    private final Buffer mended = new Buffer();
    private final Buffer unread = new Buffer();
    private boolean headIsNext;
    private @Nullable SlowBodyDetector watch;
    private @Nullable HttpHead received;
    private boolean chunked;
    private long bodyLeft;
    private long sinceContent;

    public ResponseStream(InputStream socket) {
        this.socket = socket;
    }

    /** Prepares for a response. Before the first call, as during a TLS handshake, bytes pass through unchanged. */
    public void expect(SlowBodyDetector watch) {
        headIsNext = true;
        this.watch = watch;
        sinceContent = 0;
    }

    /** Whether the connection has carried a request. */
    public boolean wasUsed() {
        return watch != null;
    }

    /** Notes that OkHttp has decoded some content of a chunked body. */
    public void contentCame() {
        sinceContent = 0;
    }

    /** The present response's head as the site sent it. An idle connection does not keep it. */
    public HttpHead takeHead() {
        HttpHead head = requireNonNull(received);
        received = null;
        return head;
    }

    public boolean chunked() {
        return chunked;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        SlowBodyDetector detector = watch;
        if (detector == null) return socket.read(into, offset, length);
        if (headIsNext && !readHead()) return -1;
        if (!mended.exhausted()) return mended.read(into, offset, length);
        // Bytes past the declared length must not be read as the next response. Left unread, they close the connection.
        int wanted = bodyLeft > 0 ? (int) Math.min(length, bodyLeft) : length;
        long before = System.nanoTime();
        int read = unread.exhausted() ? socket.read(into, offset, wanted) : unread.read(into, offset, wanted);
        if (read < 0) return read;
        bodyLeft -= read;
        sinceContent += read;
        if (chunked && sinceContent > MOST_BETWEEN_CHUNKS) {
            throw new RefusedBodyException(Cause.CONTENT, "a chunk of the body never begins");
        }
        detector.add(read, System.nanoTime() - before, bodyLeft);
        return read;
    }

    @Override
    public int available() throws IOException {
        return (int) (mended.size() + unread.size()) + socket.available();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    /** Skips interim answers (RFC 9110, section 15.2). False where the connection ends first. */
    private boolean readHead() throws IOException {
        headIsNext = false;
        byte[] block = new byte[2048];
        var head = new ResponseHeadParser();
        long size = 0;
        long searched = 0;
        while (true) {
            long end = unread.indexOf((byte) '\n', searched);
            if (size + (end < 0 ? unread.size() : end) > LARGEST_HEAD) {
                throw new RefusedBodyException(Cause.TOO_LARGE, "its headers are larger than 256 KiB");
            }
            if (end < 0) {
                searched = unread.size();
                int read = socket.read(block);
                if (read < 0 && size == 0 && searched > 0 && !ResponseHeadParser.opens(unread.readString(ISO_8859_1))) {
                    throw new ProtocolException("no status line");
                }
                if (read < 0) return false;
                unread.write(block, 0, read);
                continue;
            }
            searched = 0;
            size += end + 1;
            if (head.endsWith(unread.readString(end + 1, ISO_8859_1))) {
                if (!head.isInterim()) break;
                head = new ResponseHeadParser();
            }
        }
        mended.writeString(head.text(), ISO_8859_1);
        received = head.received();
        chunked = head.isChunked();
        bodyLeft = head.bodyLength();
        return true;
    }
}
