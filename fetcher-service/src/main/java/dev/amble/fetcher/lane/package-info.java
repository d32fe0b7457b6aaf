/** May this request start now? The pacer decides, with no threads, SQL or Kafka: it asks for those by effects. */
@NullMarked
package dev.amble.fetcher.lane;

import org.jspecify.annotations.NullMarked;
