/** Finds the lists in markup, feeds and JSON. */
@NullMarked
package dev.amble.reveal.draft.list;

import org.jspecify.annotations.NullMarked;
