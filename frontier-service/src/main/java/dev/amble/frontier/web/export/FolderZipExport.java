package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.out.ItemLines;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** A zip archive with what an out folder would hold: the files, {@code manifest.jsonl} and {@code records.jsonl}. */
final class FolderZipExport {
    private static final String MANIFEST = "manifest.jsonl";
    private static final String RECORDS = "records.jsonl";

    private FolderZipExport() {}

    static void write(ExportedItems items, BodyStore store, OutputStream out) throws IOException {
        var zip = new ZipWriter(out);
        var files = new UniqueNames(MANIFEST, RECORDS);
        var hasRecords = new AtomicBoolean();
        items.forEach(item -> {
            if (isRecord(item)) {
                hasRecords.set(true);
            } else {
                zip.copy(files.next(wanted(item)), item, store);
            }
        });
        if (hasRecords.get()) {
            OutputStream records = zip.text(RECORDS);
            items.forEach(item -> {
                if (isRecord(item)) records.write(line(ItemLines.record(item)));
            });
        }
        // Gives the same names again, which spares holding them.
        var listed = new UniqueNames(MANIFEST, RECORDS);
        OutputStream manifest = zip.text(MANIFEST);
        items.forEach(item ->
                manifest.write(line(ItemLines.manifest(item, isRecord(item) ? RECORDS : listed.next(wanted(item))))));
        zip.finish();
    }

    static byte[] line(ObjectNode fields) {
        return (Json.write(fields) + "\n").getBytes(UTF_8);
    }

    private static boolean isRecord(Item item) {
        return item.kind() == Recipe.Kind.RECORDS;
    }

    private static String wanted(Item item) {
        String path = Stream.of(requireNonNullElse(item.file(), "").split("/"))
                .filter(segment -> !segment.matches("\\.*"))
                .map(segment -> segment.replaceAll("[\\p{Cc}\\\\:*?\"<>|]", "_"))
                .collect(Collectors.joining("/"));
        return path.isEmpty() ? item.sha256() : path;
    }
}
