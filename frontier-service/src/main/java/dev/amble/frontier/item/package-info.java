/** Saving items, and naming their files. */
@NullMarked
package dev.amble.frontier.item;

import org.jspecify.annotations.NullMarked;
