/** Finds the values that several entries or pages have in the same place, with lasting selectors, names and types. */
@NullMarked
package dev.amble.reveal.draft.column;

import org.jspecify.annotations.NullMarked;
