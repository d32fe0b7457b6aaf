/** Consumes fetched bodies from Kafka, and passes each to the reader that its task asks for. */
@NullMarked
package dev.amble.reveal.read;

import org.jspecify.annotations.NullMarked;
