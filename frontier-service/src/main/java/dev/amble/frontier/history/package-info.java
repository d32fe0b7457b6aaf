/** Reads of what runs have done, for the API, the dashboard and the verdicts. */
@NullMarked
package dev.amble.frontier.history;

import org.jspecify.annotations.NullMarked;
