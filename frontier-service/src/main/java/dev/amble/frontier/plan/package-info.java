/** What never changes about a run. */
@NullMarked
package dev.amble.frontier.plan;

import org.jspecify.annotations.NullMarked;
