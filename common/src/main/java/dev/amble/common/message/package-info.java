/** The Kafka messages that the services exchange. */
@NullMarked
package dev.amble.common.message;

import org.jspecify.annotations.NullMarked;
