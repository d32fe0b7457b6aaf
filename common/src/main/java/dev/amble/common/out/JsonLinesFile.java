package dev.amble.common.out;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.text.Json;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A file of JSON lines that several processes append to, one at a time. All access goes through one channel, because
 * closing any descriptor of a file drops the process's POSIX lock on it.
 */
final class JsonLinesFile implements Closeable {

    interface Lines {
        /** {@code line} is a missing node where the text is not JSON. */
        void accept(long offset, JsonNode line) throws IOException;
    }

    private interface RawLines {
        /** Returns whether to go on. */
        boolean accept(long offset, byte[] text) throws IOException;
    }

    private static final int LONGEST_LINE_BYTES = 32 << 20;

    private final Path path;
    private final String opening;
    private final FileChannel file;
    private final @Nullable Object identity;
    private long known;

    /**
     * @param opening how each of Amble's lines starts, to tell a half-written one from a user's own text
     */
    JsonLinesFile(Path path, String opening) throws IOException {
        requirePlain(path);
        this.opening = opening;
        this.path = path;
        file = FileChannel.open(
                path,
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS);
        identity = identity();
    }

    /** Refuses a symbolic link, through which lines would be written outside the folder. */
    static void requirePlain(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new IOException(
                    "its " + path.getFileName() + " is a link or a folder; move it away, or use another folder");
        }
    }

    FileLock lock() throws IOException {
        return file.lock();
    }

    /** Whether someone has replaced, shortened or deleted the file, so that it must be read again. */
    boolean isStale() throws IOException {
        return !Files.exists(path) || !Objects.equals(identity, identity()) || file.size() < known;
    }

    /** Reads what other processes have appended, and repairs a last line that a killed writer left half-written. */
    void catchUp(Lines lines) throws IOException {
        long size = file.size();
        scan(known, (offset, text) -> {
            JsonNode line = parse(text);
            boolean ended = offset + text.length < size;
            if (!ended && !line.isObject() && isTorn(text)) {
                file.truncate(offset);
                return false;
            }
            if (!ended) write(size, "\n");
            lines.accept(offset, line);
            return ended;
        });
        known = file.size();
    }

    /** Returns the line's offset. */
    long append(ObjectNode line) throws IOException {
        long offset = known;
        known += write(offset, Json.write(line) + "\n");
        return offset;
    }

    JsonNode lineAt(long offset) throws IOException {
        var found = new ByteArrayOutputStream();
        scan(offset, (at, text) -> {
            found.writeBytes(text);
            return false;
        });
        return parse(found.toByteArray());
    }

    /** Writes the lines that pass to {@code copy}, byte for byte. */
    void copyTo(Path copy, Predicate<JsonNode> keep) throws IOException {
        try (var out = new BufferedOutputStream(Files.newOutputStream(copy, StandardOpenOption.CREATE_NEW))) {
            scan(0, (offset, text) -> {
                if (keep.test(parse(text))) {
                    out.write(text);
                    out.write('\n');
                }
                return true;
            });
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** After a power cut, a file can end in zeros. */
    private boolean isTorn(byte[] text) {
        String start = new String(text, 0, Math.min(text.length, opening.length()), UTF_8);
        return opening.startsWith(start) || text[text.length - 1] == 0;
    }

    private void scan(long from, RawLines lines) throws IOException {
        ByteBuffer chunk = ByteBuffer.allocate(4096);
        var text = new ByteArrayOutputStream();
        long offset = from;
        for (int read; (read = file.read(chunk.clear(), offset + text.size())) > 0; ) {
            int start = 0;
            for (int at = 0; at < read; at++) {
                if (chunk.get(at) != '\n') continue;
                text.write(chunk.array(), start, at - start);
                if (!lines.accept(offset, text.toByteArray())) return;
                offset += text.size() + 1;
                text.reset();
                start = at + 1;
            }
            text.write(chunk.array(), start, read - start);
            if (text.size() > LONGEST_LINE_BYTES) {
                throw new IOException(
                        "its " + path.getFileName() + " is not Amble's; move it away, or use another folder");
            }
        }
        if (text.size() > 0) lines.accept(offset, text.toByteArray());
    }

    private int write(long offset, String text) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
        while (bytes.hasRemaining()) file.write(bytes, offset + bytes.position());
        return bytes.position();
    }

    private @Nullable Object identity() throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    private static JsonNode parse(byte[] text) {
        try {
            return Json.MAPPER.readTree(text);
        } catch (JacksonException notJson) {
            return Json.MAPPER.missingNode();
        }
    }
}
