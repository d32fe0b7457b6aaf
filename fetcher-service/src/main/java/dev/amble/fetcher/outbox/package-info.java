/** Publishes the fetcher's outcomes to Kafka. */
@NullMarked
package dev.amble.fetcher.outbox;

import org.jspecify.annotations.NullMarked;
