package dev.amble.frontier.task;

import dev.amble.common.Internal;

/**
 * How many times in a row a render was deferred while its unit collected nothing.
 *
 * @param collected the unit's saved and unchanged items at the last of those times
 */
@Internal
public record Interruptions(int count, long collected) {}
