package dev.amble.reveal.browser.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.reveal.limit.Budget;
import dev.amble.reveal.limit.OverLimitException;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** DevTools transport over {@code --remote-debugging-pipe}, where each message ends in a NUL. */
public final class PipeWire implements Wire {
    private static final Logger LOG = LoggerFactory.getLogger(PipeWire.class);

    private final Process process;
    private final OutputStream out;
    private volatile @Nullable String overLimit;

    // Used only by the reader thread.
    private final byte[] buffer = new byte[64 * 1024];
    private int at;
    private int length;

    /** The process has the browser's descriptors 3 and 4 on its standard input and output. */
    public PipeWire(Process process) {
        this.process = process;
        this.out = new BufferedOutputStream(process.getOutputStream());
    }

    @Override
    public void open(Consumer<String> received, Runnable lost) {
        var reader = new Thread(() -> read(received, lost), "cdp-reader");
        reader.setDaemon(true);
        reader.start();
    }

    @Override
    public void send(String message) throws IOException {
        out.write(message.getBytes(UTF_8));
        out.write(0);
        out.flush();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.toHandle().destroyForcibly();
    }

    @Override
    public Optional<String> overLimit() {
        return Optional.ofNullable(overLimit);
    }

    private void read(Consumer<String> received, Runnable lost) {
        try (InputStream in = process.getInputStream()) {
            while (fill(in)) {
                Budget.within(() -> {
                    received.accept(message(in));
                    return true;
                });
            }
        } catch (OverLimitException e) {
            overLimit = e.phrase();
        } catch (IOException e) {
            LOG.debug("The pipe to Chromium broke", e);
        } finally {
            lost.run();
        }
    }

    private String message(InputStream in) throws IOException {
        var message = new ByteArrayOutputStream();
        while (fill(in)) {
            int from = at;
            while (at < length && buffer[at] != 0) at++;
            if (message.size() + at - from > LARGEST_MESSAGE) throw new OverLimitException(MessageLimits.TOO_LONG);
            Budget.hold((long) MessageLimits.COPIES_TO_RECEIVE * (at - from));
            message.write(buffer, from, at - from);
            if (at < length) {
                at++;
                return message.toString(UTF_8);
            }
        }
        throw new EOFException("the pipe ended within a message");
    }

    /** Blocks until the buffer has unread bytes. Returns false at the end of the stream. */
    private boolean fill(InputStream in) throws IOException {
        if (at == length) {
            length = in.read(buffer);
            at = 0;
        }
        return length > 0;
    }
}
