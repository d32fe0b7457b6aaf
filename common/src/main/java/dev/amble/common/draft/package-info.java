/** What {@code amble draft} and {@code amble mend} answer, and how a repair is written into a job file. */
@NullMarked
package dev.amble.common.draft;

import org.jspecify.annotations.NullMarked;
