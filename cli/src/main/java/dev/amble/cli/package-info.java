/** The {@code amble} command. */
@NullMarked
package dev.amble.cli;

import org.jspecify.annotations.NullMarked;
