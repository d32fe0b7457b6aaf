/** Joins {@code files} jobs to the ring. */
@NullMarked
package dev.amble.frontier.kind.files.store;

import org.jspecify.annotations.NullMarked;
