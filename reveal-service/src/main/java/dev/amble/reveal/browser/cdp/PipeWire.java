package dev.amble.reveal.browser.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Messages that each end in a NUL, as {@code --remote-debugging-pipe} has them. */
public final class PipeWire implements Wire {
    private static final Logger LOG = LoggerFactory.getLogger(PipeWire.class);

    private final Process process;
    private final OutputStream out;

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

    private void read(Consumer<String> received, Runnable lost) {
        try (InputStream in = process.getInputStream()) {
            var message = new ByteArrayOutputStream();
            byte[] buffer = new byte[64 * 1024];
            for (int length; message.size() < LARGEST_MESSAGE && (length = in.read(buffer)) > 0; ) {
                int from = 0;
                for (int at = 0; at < length; at++) {
                    if (buffer[at] != 0) continue;
                    message.write(buffer, from, at - from);
                    received.accept(message.toString(UTF_8));
                    message = new ByteArrayOutputStream();
                    from = at + 1;
                }
                message.write(buffer, from, length - from);
            }
        } catch (IOException e) {
            LOG.debug("The pipe to Chromium broke", e);
        } finally {
            lost.run();
        }
    }
}
