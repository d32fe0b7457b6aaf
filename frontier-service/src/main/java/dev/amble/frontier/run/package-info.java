/** Runs: creating, pausing, resuming and ending them. */
@NullMarked
package dev.amble.frontier.run;

import org.jspecify.annotations.NullMarked;
