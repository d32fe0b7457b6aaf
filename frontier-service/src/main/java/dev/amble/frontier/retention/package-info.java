/** Removes what is old and that nothing needs, safely beside live runs. */
@NullMarked
package dev.amble.frontier.retention;

import org.jspecify.annotations.NullMarked;
