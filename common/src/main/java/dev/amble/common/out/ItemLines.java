package dev.amble.common.out;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.item.Item;
import dev.amble.common.text.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** An item as a line of {@code manifest.jsonl}, and as one of {@code records.jsonl}. */
public final class ItemLines {
    private ItemLines() {}

    /** Every line has every key, null where it does not apply. */
    public static ObjectNode manifest(Item item, @Nullable String file) {
        return Json.MAPPER
                .createObjectNode()
                .put("url", item.url())
                .put("page", item.page())
                .put("title", item.title())
                .put("file", file)
                .put("sha256", item.sha256())
                .put("width", item.width())
                .put("height", item.height())
                .put("foundBy", item.foundBy())
                .put("small", item.small())
                .put("id", item.id().toString())
                .put("run", item.run())
                .put("post", item.post())
                .put("postTitle", item.postTitle());
    }

    public static ObjectNode record(Item item) {
        ObjectNode line = Json.MAPPER.createObjectNode();
        if (item.fields() != null) line.setAll(item.fields());
        line.put("_list", item.list()).put("_key", item.key()).put("_url", item.url());
        requireNonNullElse(item.parents(), List.<String>of()).forEach(line.putArray("_parents")::add);
        return line;
    }
}
