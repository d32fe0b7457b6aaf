/** Fetches the pages that {@code amble draft} and {@code amble mend} ask for. */
@NullMarked
package dev.amble.frontier.kind.inspection;

import org.jspecify.annotations.NullMarked;
