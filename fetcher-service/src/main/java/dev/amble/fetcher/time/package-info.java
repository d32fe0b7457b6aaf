/** The two clocks. */
@NullMarked
package dev.amble.fetcher.time;

import org.jspecify.annotations.NullMarked;
