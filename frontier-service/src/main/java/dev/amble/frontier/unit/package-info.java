/** A unit: one seed's share of a run. */
@NullMarked
package dev.amble.frontier.unit;

import org.jspecify.annotations.NullMarked;
