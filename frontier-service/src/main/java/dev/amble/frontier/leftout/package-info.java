/** What a run saw and chose not to take. */
@NullMarked
package dev.amble.frontier.leftout;

import org.jspecify.annotations.NullMarked;
