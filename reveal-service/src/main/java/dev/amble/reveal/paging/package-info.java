/** Finds the other pages of a list: the next one, the one after it, and the previous one. */
@NullMarked
package dev.amble.reveal.paging;

import org.jspecify.annotations.NullMarked;
