package dev.amble.fetcher.wire.head;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.amble.common.message.Reason.Cause;
import dev.amble.fetcher.wire.body.DripWatch;
import dev.amble.fetcher.wire.body.RefusedBodyException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import okio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * A connection's bytes on their way to OkHttp, which reads heads more strictly than browsers do, loses their bytes that
 * are not UTF-8, and sets no bounds on a body's pace or a chunk's first line. One exchange uses it at a time.
 */
public final class Inlet extends InputStream {
    /** With any interim answers. OkHttp's own limit, and Chromium's. */
    private static final int LARGEST_HEAD = 256 * 1024;

    private static final int MOST_BETWEEN_CHUNKS = 512 * 1024;

    private final InputStream socket;
    private final Buffer mended = new Buffer();
    private final Buffer unread = new Buffer();
    private boolean headIsNext;
    private @Nullable DripWatch watch;
    private boolean chunked;
    private long bodyLeft;
    private long sinceContent;

    public Inlet(InputStream socket) {
        this.socket = socket;
    }

    /** An answer comes next. Until the first, as in a handshake, bytes pass as they are. */
    public void expect(DripWatch watch) {
        headIsNext = true;
        this.watch = watch;
        sinceContent = 0;
    }

    /** OkHttp has made some of a chunked body out of what it was given. */
    public void contentCame() {
        sinceContent = 0;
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
        DripWatch drips = watch;
        if (drips == null) return socket.read(into, offset, length);
        if (headIsNext && !readHead()) return -1;
        if (!mended.exhausted()) return mended.read(into, offset, length);
        // What follows the declared length must not be taken for the next answer. Left here, it ends the connection.
        int wanted = bodyLeft > 0 ? (int) Math.min(length, bodyLeft) : length;
        long before = System.nanoTime();
        int read = unread.exhausted() ? socket.read(into, offset, wanted) : unread.read(into, offset, wanted);
        if (read < 0) return read;
        bodyLeft -= read;
        sinceContent += read;
        if (chunked && sinceContent > MOST_BETWEEN_CHUNKS) {
            throw new RefusedBodyException(Cause.CONTENT, "a chunk of the body never begins");
        }
        drips.add(read, System.nanoTime() - before, bodyLeft);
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
        var head = new Head();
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
                if (read < 0 && size == 0 && searched > 0 && !Head.opens(unread.readString(ISO_8859_1))) {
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
                head = new Head();
            }
        }
        mended.writeString(head.text(), ISO_8859_1);
        chunked = head.isChunked();
        bodyLeft = head.bodyLength();
        return true;
    }
}
