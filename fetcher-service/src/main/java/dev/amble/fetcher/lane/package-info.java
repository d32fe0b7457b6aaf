/** The pacer and its per-host queues (lanes). It has no threads, SQL or Kafka, and asks for I/O through effects. */
@NullMarked
package dev.amble.fetcher.lane;

import org.jspecify.annotations.NullMarked;
