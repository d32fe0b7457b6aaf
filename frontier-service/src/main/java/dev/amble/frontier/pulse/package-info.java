/** Timing of the frontier's background work: frequent while a run needs it, rare otherwise. */
@NullMarked
package dev.amble.frontier.pulse;

import org.jspecify.annotations.NullMarked;
