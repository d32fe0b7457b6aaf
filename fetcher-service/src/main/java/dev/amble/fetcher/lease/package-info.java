/** Ownership of partitions. Kafka's assignment does not stop a stalled owner from sending; a lease does. */
@NullMarked
package dev.amble.fetcher.lease;

import org.jspecify.annotations.NullMarked;
