package dev.amble.common.job;

import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;

/** A job's text, which can be read more than once and, with millions of seeds, may be too long for the heap. */
public interface JobText {
    Reader open() throws IOException;

    static JobText of(String text) {
        return () -> new StringReader(text);
    }

    /** Skips a byte order mark. */
    default Reader read() throws IOException {
        var reader = new java.io.PushbackReader(open());
        int first = reader.read();
        if (first >= 0 && first != '\uFEFF') reader.unread(first);
        return reader;
    }

    /** The start of the text: enough to detect its format, and to hold any URL. */
    default String head() {
        try (Reader reader = read()) {
            var head = new StringBuilder();
            var chunk = new char[1024];
            for (int read; head.length() < 8 * WebUrl.LONGEST && (read = reader.read(chunk)) > 0; ) {
                head.append(chunk, 0, read);
            }
            return head.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
