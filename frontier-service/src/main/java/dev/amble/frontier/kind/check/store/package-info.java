/** Joins {@code amble check} to the ring. */
@NullMarked
package dev.amble.frontier.kind.check.store;

import org.jspecify.annotations.NullMarked;
