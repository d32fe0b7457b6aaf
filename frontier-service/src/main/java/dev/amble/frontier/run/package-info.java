/** Runs: how they come in, are steered, and get their verdict. */
@NullMarked
package dev.amble.frontier.run;

import org.jspecify.annotations.NullMarked;
