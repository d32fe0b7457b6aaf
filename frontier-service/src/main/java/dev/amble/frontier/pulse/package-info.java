/** Keeps the frontier's background work prompt while a run needs it, and nearly still otherwise. */
@NullMarked
package dev.amble.frontier.pulse;

import org.jspecify.annotations.NullMarked;
