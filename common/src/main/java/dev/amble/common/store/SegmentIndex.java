package dev.amble.common.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.amble.common.Internal;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;

/**
 * The block of a sealed segment's last record: a line {@code SHA256 OFFSET LENGTH} for each body, and then a line of
 * fixed length that gives the block's own offset. That line holds the segment's id, so no body can pass for it.
 */
@Internal
public final class SegmentIndex {
    private static final String END_OF_RECORD = "\r\n\r\n";
    private static final int OFFSET_DIGITS = 12;

    private final UUID segment;
    private final StringBuilder lines = new StringBuilder();

    public SegmentIndex(UUID segment) {
        this.segment = segment;
    }

    public void add(BodyRef body, Locator place) {
        lines.append(body.sha256()).append(' ').append(place.offset()).append(' ');
        lines.append(place.length()).append('\n');
    }

    /** The length of the {@link #block}, wherever it is written. */
    public int length() {
        return lines.length() + lastLine(segment, 0).length();
    }

    public byte[] block(long offset) {
        return (lines + lastLine(segment, offset)).getBytes(US_ASCII);
    }

    /** Whether the segment's writer has finished it. */
    public static boolean isSealed(SegmentStore store, SegmentStore.Stored segment) throws IOException {
        return blockOffset(store, segment).isPresent();
    }

    /** Where the segment says that it holds the body. A segment that is not sealed is read from its start. */
    static Optional<Locator> find(SegmentStore store, SegmentStore.Stored segment, BodyRef body) throws IOException {
        OptionalLong offset = blockOffset(store, segment);
        if (offset.isEmpty()) return scan(store, segment.id(), body);
        var whole = new Locator(segment.id(), offset.getAsLong(), (int) (segment.bytes() - offset.getAsLong()));
        return new String(store.read(whole), US_ASCII)
                .lines()
                .filter(line -> line.startsWith(body.sha256()))
                .map(line -> new Locator(segment.id(), Long.parseLong(line.split(" ", -1)[1]), (int) body.size()))
                .findFirst();
    }

    private static OptionalLong blockOffset(SegmentStore store, SegmentStore.Stored segment) throws IOException {
        int length = lastLine(segment.id(), 0).length() + END_OF_RECORD.length();
        if (segment.bytes() < length) return OptionalLong.empty();
        String end = new String(store.read(new Locator(segment.id(), segment.bytes() - length, length)), US_ASCII);
        return end.matches("index " + segment.id() + " \\d+\n" + END_OF_RECORD)
                ? OptionalLong.of(
                        Long.parseLong(end.substring(end.lastIndexOf(' ')).strip()))
                : OptionalLong.empty();
    }

    private static Optional<Locator> scan(SegmentStore store, UUID segment, BodyRef body) throws IOException {
        String digest = "sha256:" + body.sha256();
        try (InputStream bytes = store.open(segment)) {
            try (var records = new WarcReader(bytes)) {
                for (var next = records.next(); next.isPresent(); next = records.next()) {
                    WarcRecord record = next.get();
                    if (record.type().equals("revisit")) continue;
                    if (!record.headers().contains("WARC-Payload-Digest", digest)) continue;
                    long end = records.position()
                            + record.serializeHeader().length
                            + record.body().size();
                    return Optional.of(new Locator(segment, end - body.size(), (int) body.size()));
                }
            } catch (IOException | IllegalArgumentException tornTail) {
                return Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static String lastLine(UUID segment, long offset) {
        return String.format(Locale.ROOT, "index %s %0" + OFFSET_DIGITS + "d\n", segment, offset);
    }
}
