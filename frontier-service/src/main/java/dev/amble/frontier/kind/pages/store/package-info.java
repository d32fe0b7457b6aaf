/** Joins {@code pages} jobs to the ring. They have no tables of their own. */
@NullMarked
package dev.amble.frontier.kind.pages.store;

import org.jspecify.annotations.NullMarked;
