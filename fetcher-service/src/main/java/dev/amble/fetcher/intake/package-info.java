/** Consumes orders from Kafka, and runs the fetcher's periodic work. */
@NullMarked
package dev.amble.fetcher.intake;

import org.jspecify.annotations.NullMarked;
