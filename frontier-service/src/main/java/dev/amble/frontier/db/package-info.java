/** SQL for the paths that every URL takes. */
@NullMarked
package dev.amble.frontier.db;

import org.jspecify.annotations.NullMarked;
