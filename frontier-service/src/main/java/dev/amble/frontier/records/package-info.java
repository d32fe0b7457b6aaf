/** The policy of a {@code records} job, and collecting only what is new. */
@NullMarked
package dev.amble.frontier.records;

import org.jspecify.annotations.NullMarked;
