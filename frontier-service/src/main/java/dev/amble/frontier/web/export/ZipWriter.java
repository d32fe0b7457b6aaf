package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.store.BodyStore;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Streams files into a zip archive. Only {@link #finish} completes it, so that nothing can unpack a failed export. */
final class ZipWriter {
    private final ZipOutputStream zip;

    ZipWriter(OutputStream out) {
        zip = new ZipOutputStream(new BufferedOutputStream(out, 64 * 1024), UTF_8);
    }

    /** Begins a text file, which ends when the next begins. */
    OutputStream text(String path) throws IOException {
        return begin(new ZipEntry(path), Deflater.BEST_SPEED);
    }

    /** Pictures, films and archives are compressed already, and trying again would be most of an export's work. */
    OutputStream file(String path, Item item) throws IOException {
        var entry = new ZipEntry(path);
        entry.setTime(item.savedAt().toEpochMilli());
        boolean text = requireNonNullElse(item.mediaType(), "").startsWith("text/");
        return begin(entry, text ? Deflater.BEST_SPEED : Deflater.NO_COMPRESSION);
    }

    void copy(String path, Item item, BodyStore store) throws IOException {
        try (InputStream body = store.open(item.body())) {
            body.transferTo(file(path, item));
        }
    }

    void finish() throws IOException {
        zip.close();
    }

    private OutputStream begin(ZipEntry entry, int level) throws IOException {
        zip.closeEntry();
        zip.setLevel(level);
        zip.putNextEntry(entry);
        return zip;
    }
}
