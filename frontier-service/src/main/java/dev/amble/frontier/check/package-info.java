/** Tries a job for {@code amble check}, and stores nothing. */
@NullMarked
package dev.amble.frontier.check;

import org.jspecify.annotations.NullMarked;
