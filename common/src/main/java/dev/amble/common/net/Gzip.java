package dev.amble.common.net;

import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Reads every member of a gzip stream (RFC 1952), and ignores what follows the last, as browsers do. */
public final class Gzip extends GZIPInputStream {
    private boolean reading;

    public Gzip(InputStream compressed) throws IOException {
        // The JDK reads another member only while available() is positive.
        super(
                new FilterInputStream(compressed) {
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                8192);
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        // The JDK calls this again for each member, and a run of empty ones would overflow the stack.
        if (reading) return 0;
        reading = true;
        try {
            int read = 0;
            while (read == 0 && length > 0) {
                read = super.read(buffer, offset, length);
            }
            return read;
        } catch (EOFException e) {
            if (!inf.finished()) throw e;
            return -1; // the content is whole, and only its checksum is missing
        } finally {
            reading = false;
        }
    }
}
