/** Fills the out folders of runs on the local stack. */
@NullMarked
package dev.amble.frontier.out;

import org.jspecify.annotations.NullMarked;
