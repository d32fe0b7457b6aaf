/** The frontier: what next, and is the run done? */
@NullMarked
package dev.amble.frontier;

import org.jspecify.annotations.NullMarked;
