/** The tables of a {@code records} job. */
@NullMarked
package dev.amble.frontier.kind.records.store;

import org.jspecify.annotations.NullMarked;
