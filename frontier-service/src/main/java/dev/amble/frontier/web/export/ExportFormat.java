package dev.amble.frontier.web.export;

import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.out.ItemLines;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** What an export can be written as. */
enum ExportFormat {
    JSONL("application/jsonl", "jsonl"),
    CSV("application/zip", "zip"),
    XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx"),
    WARC("application/warc", "warc"),
    WARC_FULL("application/warc", "warc"),
    WACZ("application/wacz", "wacz"),
    ZIP("application/zip", "zip"),
    SITE("application/zip", "zip"),
    MARKDOWN("application/zip", "zip");

    final String mediaType;
    final String extension;

    ExportFormat(String mediaType, String extension) {
        this.mediaType = mediaType;
        this.extension = extension;
    }

    static Optional<ExportFormat> named(String name) {
        return Stream.of(values())
                .filter(format -> format.name().replace('_', '-').equalsIgnoreCase(name))
                .findFirst();
    }

    /** The line that the item has in an out folder. */
    static ObjectNode lineOf(Item item) {
        return item.kind() == Recipe.Kind.RECORDS ? ItemLines.record(item) : ItemLines.manifest(item, item.file());
    }
}
