/** The decisions of {@code amble check}. */
@NullMarked
package dev.amble.frontier.kind.check;

import org.jspecify.annotations.NullMarked;
