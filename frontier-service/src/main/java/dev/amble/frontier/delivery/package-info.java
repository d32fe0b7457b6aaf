/** Delivers a run's items and result: to its out folder, and to the public topics. */
@NullMarked
package dev.amble.frontier.delivery;

import org.jspecify.annotations.NullMarked;
