package dev.amble.cli.client;

import dev.amble.common.Internal;
import dev.amble.common.api.Page;
import dev.amble.common.item.Item;
import dev.amble.common.job.Recipe;
import dev.amble.common.out.OutFolder;
import dev.amble.common.text.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Fills a folder on this machine with a run's items, through the API. */
public final class FolderCopy implements AutoCloseable {
    private final Api api;
    private final Path path;
    private final OutFolder folder;
    private @Nullable String cursor;
    private UnaryOperator<Item> asWanted = UnaryOperator.identity();

    /**
     * How many of a run's items are in the folder, and how many could not be copied because their bodies were deleted.
     */
    public record Count(long present, long gone) {}

    public FolderCopy(Api api, Path path) {
        this.api = api;
        this.path = path;
        try {
            folder = new OutFolder(path);
        } catch (IOException e) {
            throw Failure.of(OutFolder.explain(path, e));
        }
    }

    /** From now on, pages that the job has saved again or found removed leave the folder instead of entering it. */
    @Internal
    public void keepOnlyCurrentPages(String job) {
        Set<String> current = currentItems(job);
        asWanted = item ->
                item.kind() == Recipe.Kind.PAGES && !current.contains(item.id().toString()) ? item.asWithdrawn() : item;
    }

    /** Copies one page of the items saved since the last call. Returns whether more are ready. */
    public boolean advance(String run) {
        Page<Item> page = api.items(run, cursor);
        write(page);
        if (page.next() != null) cursor = page.next();
        return page.more();
    }

    /** Goes through all items again, since some commit behind the cursor, are held back, or are removed later. */
    public Count complete(String run) {
        long offered = 0;
        long gone = 0;
        for (Page<Item> page = api.items(run, null); ; page = api.items(run, page.next())) {
            gone += write(page);
            offered += page.rows().stream()
                    .map(asWanted)
                    .filter(item -> !item.withdrawn())
                    .count();
            if (!page.more()) return new Count(offered - gone, gone);
        }
    }

    @Override
    public void close() {
        folder.close();
    }

    private Set<String> currentItems(String job) {
        try (var lines = Json.MAPPER.readerFor(JsonNode.class).<JsonNode>readValues(api.export("jobs", job, "jsonl"))) {
            Set<String> ids = new HashSet<>();
            lines.forEachRemaining(line -> ids.add(line.path("id").asString("")));
            return ids;
        }
    }

    private int write(Page<Item> page) {
        try {
            return folder.write(page.rows().stream().map(asWanted).toList(), api::body)
                    .size();
        } catch (IOException e) {
            throw Failure.of(OutFolder.explain(path, e));
        }
    }
}
