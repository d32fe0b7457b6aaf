/** What the database knows of the whole cluster, as gauges. */
@NullMarked
package dev.amble.frontier.metrics;

import org.jspecify.annotations.NullMarked;
