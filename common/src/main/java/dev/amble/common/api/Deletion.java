package dev.amble.common.api;

import dev.amble.common.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a deletion has removed, or in a dry run would remove.
 *
 * @param ids the first twenty of the runs
 * @param files the loose bodies that have left the store
 * @param pending whether some bodies are still to leave it, in the background
 * @param waitsFor the oldest unfinished run, if those may have to wait for the runs that are unfinished now
 */
@Internal
public record Deletion(
        long runs,
        List<String> ids,
        long items,
        long files,
        boolean pending,
        @Nullable String waitsFor) {}
