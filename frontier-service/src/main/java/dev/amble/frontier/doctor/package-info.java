/** The checks of {@code amble doctor}. */
@NullMarked
package dev.amble.frontier.doctor;

import org.jspecify.annotations.NullMarked;
