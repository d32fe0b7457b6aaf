/** Joins {@code amble draft} and {@code amble mend} to the ring. */
@NullMarked
package dev.amble.frontier.kind.inspection.store;

import org.jspecify.annotations.NullMarked;
