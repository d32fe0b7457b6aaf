/** The tables of an {@code images} job. */
@NullMarked
package dev.amble.frontier.kind.images.store;

import org.jspecify.annotations.NullMarked;
