/** The monotonic clock and the wall clock, which tests replace. */
@NullMarked
package dev.amble.fetcher.time;

import org.jspecify.annotations.NullMarked;
