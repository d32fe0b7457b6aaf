package dev.amble.common.item;

import dev.amble.common.Internal;
import dev.amble.common.job.Recipe;
import dev.amble.common.message.Message;
import dev.amble.common.store.BodyRef;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A saved image, page, file or record, as {@code amble.items} and the API give it.
 *
 * @param id stable however often the item is delivered
 * @param number its place on the seed's pages, from 1
 * @param page where it was found
 * @param file the name that it asks for in a folder, which the folder may have to make unique
 * @param small whether an image stayed thumbnail-sized
 * @param list with {@code key}, {@code parents} and {@code fields}: a record's
 * @param job the name of its run's job, if that has one
 * @param removedAt when a later run of its job found the page gone; the item is then published again
 * @param withdrawn the image proved to be a placeholder, or a smaller copy of another item
 */
public record Item(
        UUID id,
        String run,
        @Nullable String requestId,
        String seed,
        Recipe.Kind kind,
        long number,
        String url,
        @Nullable String page,
        @Nullable String title,
        @Nullable String file,
        String sha256,
        long bytes,
        @Nullable String mediaType,
        @Nullable Integer width,
        @Nullable Integer height,
        @Nullable String foundBy,
        boolean small,
        @Nullable String list,
        @Nullable String key,
        @Nullable List<String> parents,
        @Nullable ObjectNode fields,
        Instant savedAt,
        boolean withdrawn,
        @Nullable String post,
        @Nullable String postTitle,
        @Nullable String job,
        @Nullable Instant removedAt)
        implements Message {

    public Item(
            UUID id,
            String run,
            @Nullable String requestId,
            String seed,
            Recipe.Kind kind,
            long number,
            String url,
            @Nullable String page,
            @Nullable String title,
            @Nullable String file,
            String sha256,
            long bytes,
            @Nullable String mediaType,
            @Nullable Integer width,
            @Nullable Integer height,
            @Nullable String foundBy,
            boolean small,
            @Nullable String list,
            @Nullable String key,
            @Nullable List<String> parents,
            @Nullable ObjectNode fields,
            Instant savedAt,
            boolean withdrawn) {
        this(
                id, run, requestId, seed, kind, number, url, page, title, file, sha256, bytes, mediaType, width, height,
                foundBy, small, list, key, parents, fields, savedAt, withdrawn, null, null, null, null);
    }

    public BodyRef body() {
        return new BodyRef(sha256, bytes);
    }

    /** Also drops the parents, which can be as large. */
    public Item withoutFields() {
        return new Item(
                id, run, requestId, seed, kind, number, url, page, title, file, sha256, bytes, mediaType, width, height,
                foundBy, small, list, key, null, null, savedAt, withdrawn, post, postTitle, job, removedAt);
    }

    /** Makes an out folder drop it. */
    @Internal
    public Item asWithdrawn() {
        return new Item(
                id, run, requestId, seed, kind, number, url, page, title, file, sha256, bytes, mediaType, width, height,
                foundBy, small, list, key, parents, fields, savedAt, true, post, postTitle, job, removedAt);
    }
}
