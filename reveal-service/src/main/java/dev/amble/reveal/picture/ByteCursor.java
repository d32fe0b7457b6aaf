package dev.amble.reveal.picture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.amble.reveal.limit.Budget;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads a file's fields, forwards only. Past its end is an {@link EOFException}, whatever length a field claims. */
final class ByteCursor implements Closeable {
    private final InputStream bytes;
    private final long length;
    private long position;
    private boolean littleEndian;

    ByteCursor(InputStream bytes, long length) {
        this.bytes = new BufferedInputStream(bytes);
        this.length = length;
    }

    ByteCursor littleEndian(boolean little) {
        littleEndian = little;
        return this;
    }

    long position() {
        return position;
    }

    long length() {
        return length;
    }

    ByteCursor at(long target) throws IOException {
        if (target < position || target > length) throw new EOFException();
        Budget.check();
        bytes.skipNBytes(target - position);
        position = target;
        return this;
    }

    ByteCursor skip(long count) throws IOException {
        return at(position + count);
    }

    /** Unsigned, of so many bytes. */
    long number(int size) throws IOException {
        long number = 0;
        for (int i = 0; i < size; i++, position++) {
            long next = bytes.read();
            if (next < 0) throw new EOFException();
            number = littleEndian ? number | (next << (8 * i)) : (number << 8) | next;
        }
        return number;
    }

    int integer(int size) throws IOException {
        return (int) number(size);
    }

    /** A width and then a height. */
    PixelSize size(int bytesEach) throws IOException {
        return new PixelSize(integer(bytesEach), integer(bytesEach));
    }

    /** A chunk's or a box's name. */
    String name() throws IOException {
        return new String(take(4), ISO_8859_1);
    }

    byte[] take(int count) throws IOException {
        byte[] taken = bytes.readNBytes(count);
        if (taken.length < count) throw new EOFException();
        position += count;
        return taken;
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
