package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.amble.common.capture.CapturedExchange;
import dev.amble.common.spill.TemporaryFile;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.URIs;
import org.netpreserve.jwarc.WarcCompression;
import org.netpreserve.jwarc.WarcRecord;
import org.netpreserve.jwarc.WarcRequest;
import org.netpreserve.jwarc.WarcWriter;

/**
 * A WACZ 1.1.1 package: WARC files, a CDXJ index for each, and a list of pages. A WARC must be stored uncompressed in
 * the zip, with its size first, so the records are cut into parts that each wait in a temporary file.
 */
final class WaczExport implements WarcSink, Closeable {
    private static final long LARGEST_PART = 64L << 20;
    private static final long LARGEST_INDEX = 8L << 20;
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("yyyyMMddHHmmssSSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final ZipOutputStream zip;
    private final String title;
    private final Spool part = new Spool();
    private final Spool pages = new Spool();
    private final WarcWriter warc;
    private final List<String> index = new ArrayList<>();
    private final List<Resource> resources = new ArrayList<>();
    private int partNumber = 1;
    private long partStart;
    private long indexLength;
    private long pageCount;

    private record IndexLine(
            String url, String mime, String status, String digest, String length, String offset, String filename) {}

    private record PageListHead(String format, String id, String title) {}

    private record Page(
            String id, String url, Instant ts, @Nullable String title) {}

    private record Resource(String name, String path, String hash, long bytes) {}

    private record DataPackage(
            String profile,
            @JsonProperty("wacz_version") String waczVersion,
            String title,
            Instant created,
            String software,
            List<Resource> resources) {}

    private record PackageDigest(String path, String hash) {}

    WaczExport(OutputStream out, String title) throws IOException {
        this.zip = new ZipOutputStream(out);
        this.title = title;
        warc = new WarcWriter(Channels.newChannel(part), WarcCompression.GZIP);
        pages.write(line(new PageListHead("json-pages-1.0", "pages", "All Pages")));
    }

    @Override
    public void write(WarcRecord record, @Nullable Indexed indexed) throws IOException {
        long start = warc.position();
        warc.write(record);
        if (indexed != null) list(indexed, record.date(), start - partStart, warc.position() - start);
        boolean full = warc.position() - partStart >= LARGEST_PART || indexLength >= LARGEST_INDEX;
        if (full && !(record instanceof WarcRequest)) endPart();
    }

    /** Without this the zip has no directory, so nothing can take an interrupted export for a whole one. */
    void finish(Instant now) throws IOException {
        if (warc.position() > partStart) endPart();
        resources.add(pages.moveTo(zip, "pages/pages.jsonl"));
        byte[] json = line(new DataPackage(
                "data-package", "1.1.1", title, now.truncatedTo(ChronoUnit.SECONDS), "Amble", resources));
        String hash = add("datapackage.json", json).hash();
        add("datapackage-digest.json", line(new PackageDigest("datapackage.json", hash)));
        zip.close();
    }

    @Override
    public void close() throws IOException {
        try (pages) {
            part.close();
        }
    }

    private void list(Indexed record, Instant date, long offset, long length) throws IOException {
        var facts = new IndexLine(
                record.url(),
                record.mediaType(),
                Integer.toString(record.status()),
                CapturedExchange.DIGEST_PREFIX + record.sha256(),
                Long.toString(length),
                Long.toString(offset),
                partName() + ".warc.gz");
        String line = URIs.toNormalizedSurt(record.url()) + " " + TIMESTAMP.format(date) + " " + Json.write(facts);
        index.add(line);
        indexLength += line.length();
        String pageTitle = record.title();
        if (pageTitle != null) {
            Instant ts = date.truncatedTo(ChronoUnit.MILLIS);
            pages.write(line(new Page("p" + ++pageCount, record.url(), ts, pageTitle.isEmpty() ? null : pageTitle)));
        }
    }

    private void endPart() throws IOException {
        resources.add(part.moveTo(zip, "archive/" + partName() + ".warc.gz"));
        Collections.sort(index);
        index.add("");
        resources.add(
                add("indexes/" + partName() + ".cdxj", String.join("\n", index).getBytes(UTF_8)));
        index.clear();
        indexLength = 0;
        partStart = warc.position();
        partNumber++;
    }

    private String partName() {
        return String.format(Locale.ROOT, "data-%05d", partNumber);
    }

    private Resource add(String path, byte[] bytes) throws IOException {
        part.write(bytes);
        return part.moveTo(zip, path);
    }

    private static byte[] line(Object value) {
        return (Json.write(value) + "\n").getBytes(UTF_8);
    }

    /** A zip entry in a temporary file, until its size and checksums are known. It is then empty again. */
    private static final class Spool extends OutputStream {
        private final FileChannel file = TemporaryFile.open(".wacz");
        private final CRC32 crc = new CRC32();
        private final MessageDigest sha256 = Digests.forBodies();
        private final OutputStream out = new BufferedOutputStream(
                new CheckedOutputStream(new DigestOutputStream(Channels.newOutputStream(file), sha256), crc), 1 << 16);

        Spool() throws IOException {}

        @Override
        public void write(int oneByte) throws IOException {
            out.write(oneByte);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
        }

        Resource moveTo(ZipOutputStream zip, String path) throws IOException {
            out.flush();
            var entry = new ZipEntry(path);
            entry.setMethod(ZipEntry.STORED);
            entry.setSize(file.size());
            entry.setCrc(crc.getValue());
            zip.putNextEntry(entry);
            Channels.newInputStream(file.position(0)).transferTo(zip);
            file.truncate(0);
            crc.reset();
            String hash = CapturedExchange.DIGEST_PREFIX + HexFormat.of().formatHex(sha256.digest());
            return new Resource(path.substring(path.lastIndexOf('/') + 1), path, hash, entry.getSize());
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }
}
