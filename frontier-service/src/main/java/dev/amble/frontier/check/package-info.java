/** Trial runs, which store nothing: those of {@code amble check}, {@code draft} and {@code mend}. */
@NullMarked
package dev.amble.frontier.check;

import org.jspecify.annotations.NullMarked;
