/** Finds and rewrites the addresses in pages and style sheets. */
@NullMarked
package dev.amble.common.markup;

import org.jspecify.annotations.NullMarked;
