/** The decisions of a {@code records} job. */
@NullMarked
package dev.amble.frontier.kind.records;

import org.jspecify.annotations.NullMarked;
