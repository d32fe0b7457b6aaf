/** Stored jobs, and running them on time. */
@NullMarked
package dev.amble.frontier.schedule;

import org.jspecify.annotations.NullMarked;
