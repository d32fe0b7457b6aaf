package dev.amble.common.out;

import dev.amble.common.item.Item;
import dev.amble.common.spill.Index;
import dev.amble.common.text.Digests;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** {@code manifest.jsonl}: the only record of what the folder holds. */
final class Manifest implements Closeable {
    static final String NAME = "manifest.jsonl";

    /** The part of a line that the folder relies on. */
    record Entry(String id, String run, String url, String file, String sha256) {
        static Entry of(JsonNode line) {
            UnaryOperator<String> text = key -> line.path(key).stringValue("");
            return new Entry(
                    text.apply("id"), text.apply("run"), text.apply("url"), text.apply("file"), text.apply("sha256"));
        }
    }

    final JsonLinesFile journal;

    private final Index offsets = new Index();

    Manifest(Path folder) throws IOException {
        journal = new JsonLinesFile(folder.resolve(NAME), "{\"url\":");
    }

    void catchUp() throws IOException {
        journal.catchUp(this::index);
    }

    void add(Item item, String file) throws IOException {
        ObjectNode line = ItemLines.manifest(item, file);
        index(journal.append(line), line);
    }

    Optional<Entry> of(Item item) throws IOException {
        return entry(Digests.key("id", item.id().toString()));
    }

    /** Another run's line for the same bytes, from the same URL if there is one. */
    Optional<Entry> twinOf(Item item) throws IOException {
        Optional<Entry> sameUrl = entry(Digests.key("copy", item.sha256(), item.url()));
        Optional<Entry> twin = sameUrl.isPresent() ? sameUrl : entry(Digests.key("bytes", item.sha256()));
        return twin.filter(entry -> !entry.run().equals(item.run()));
    }

    /**
     * Whether a line has this file name, ignoring case and Unicode form, since folders get copied to file systems that
     * do.
     */
    boolean names(String file) {
        return offsets.get(nameKey(file)).isPresent();
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    private void index(long offset, JsonNode line) throws IOException {
        Entry entry = Entry.of(line);
        for (UUID key : List.of(
                Digests.key("id", entry.id()),
                Digests.key("copy", entry.sha256(), entry.url()),
                Digests.key("bytes", entry.sha256()),
                nameKey(entry.file()))) {
            if (offsets.get(key).isEmpty()) offsets.put(key, offset);
        }
    }

    private Optional<Entry> entry(UUID key) throws IOException {
        OptionalLong offset = offsets.get(key);
        return offset.isEmpty() ? Optional.empty() : Optional.of(Entry.of(journal.lineAt(offset.getAsLong())));
    }

    private static UUID nameKey(String file) {
        return Digests.key("name", PortableName.folded(file));
    }
}
