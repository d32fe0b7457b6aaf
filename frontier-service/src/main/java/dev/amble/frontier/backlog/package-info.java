/** The exact visited set and the backlog, in Postgres. */
@NullMarked
package dev.amble.frontier.backlog;

import org.jspecify.annotations.NullMarked;
