/** A run's or a job's items, streamed as one file. */
@NullMarked
package dev.amble.frontier.web.export;

import org.jspecify.annotations.NullMarked;
