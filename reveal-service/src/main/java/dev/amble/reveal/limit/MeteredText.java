package dev.amble.reveal.limit;

import com.sun.management.ThreadMXBean;
import dev.amble.common.Internal;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;

/**
 * A reader that charges the {@link Budget} with what its parser allocates between two reads. Text length does not
 * predict tree size: an HTML parser copies the open formatting elements into every paragraph.
 */
public final class MeteredText extends Reader {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Reader text;
    private long allocated = THREADS.getCurrentThreadAllocatedBytes();

    public MeteredText(String text) {
        this(new StringReader(text));
    }

    @Internal
    public MeteredText(Reader text) {
        this.text = text;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        long now = THREADS.getCurrentThreadAllocatedBytes();
        Budget.hold(now - allocated);
        allocated = now;
        try {
            return text.read(buffer, offset, length);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {}
}
