package dev.amble.common.api;

import dev.amble.common.Internal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The body store's settings, and the space in use.
 *
 * @param packing whether small bodies go into segments
 * @param heldUntil nothing is removed from the store before this
 * @param files the bodies that are files of their own
 * @param segmentsToRemove those that wait for compaction, or for their last readers
 */
@Internal
public record StoreStatus(
        boolean packing,
        @Nullable Instant heldUntil,
        long files,
        long fileBytes,
        long segments,
        long segmentBytes,
        long segmentsToRemove,
        long databaseBytes) {}
