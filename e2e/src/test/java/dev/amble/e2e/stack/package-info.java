/** The local stack, the archive, and the way in through Kafka and SQL. */
@NullMarked
package dev.amble.e2e.stack;

import org.jspecify.annotations.NullMarked;
