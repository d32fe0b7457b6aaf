package dev.amble.common.out;

import dev.amble.common.item.Item;
import dev.amble.common.spill.Index;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * {@code records.jsonl}. It indexes its own lines, so no record is repeated if a writer dies before the manifest's
 * line.
 */
final class RecordsFile implements Closeable {
    static final String NAME = "records.jsonl";

    private final JsonLinesFile journal;
    private final Index newestVersions = new Index();

    RecordsFile(Path folder) throws IOException {
        journal = new JsonLinesFile(folder.resolve(NAME), "{\"");
    }

    boolean isStale() throws IOException {
        return journal.isStale();
    }

    void catchUp() throws IOException {
        journal.catchUp((offset, line) -> newestVersions.put(identity(line), version(line)));
    }

    boolean holdsAnyVersionOf(Item item) {
        return newestVersions.get(identity(ItemLines.record(item))).isPresent();
    }

    /** Adds nothing when the record's newest line says the same. */
    void add(Item item) throws IOException {
        ObjectNode line = ItemLines.record(item);
        if (newestVersions.get(identity(line)).equals(OptionalLong.of(version(line)))) return;
        journal.append(line);
        newestVersions.put(identity(line), version(line));
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    private static UUID identity(JsonNode line) {
        return Digests.key(Stream.of("_list", "_key", "_url", "_parents")
                .map(key -> line.path(key).toString())
                .toArray(String[]::new));
    }

    private static long version(JsonNode line) {
        return Digests.key(Json.write(line)).getLeastSignificantBits();
    }
}
