/** The frontier service: decides what to fetch next, and when a run is done. */
@NullMarked
package dev.amble.frontier;

import org.jspecify.annotations.NullMarked;
