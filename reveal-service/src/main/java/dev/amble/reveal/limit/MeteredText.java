package dev.amble.reveal.limit;

import com.sun.management.ThreadMXBean;
import java.io.Reader;
import java.lang.management.ManagementFactory;

/**
 * A reader that charges the {@link Budget} with what its parser allocates between two reads. Text length does not
 * predict tree size: an HTML parser copies the open formatting elements into every paragraph.
 */
public final class MeteredText extends Reader {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final String text;
    private int at;
    private long allocated = THREADS.getCurrentThreadAllocatedBytes();

    public MeteredText(String text) {
        this.text = text;
    }

    @Override
    public int read(char[] buffer, int offset, int length) {
        long now = THREADS.getCurrentThreadAllocatedBytes();
        Budget.hold(now - allocated);
        allocated = now;
        if (at == text.length()) return -1;
        int count = Math.min(length, text.length() - at);
        text.getChars(at, at + count, buffer, offset);
        at += count;
        return count;
    }

    @Override
    public void close() {}
}
