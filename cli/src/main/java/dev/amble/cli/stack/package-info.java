/** The local stack: a real Kafka broker, real PostgreSQL and the three services, all under one home. */
@NullMarked
package dev.amble.cli.stack;

import org.jspecify.annotations.NullMarked;
