/** Kafka: the topics, and at-least-once delivery over them. */
@NullMarked
package dev.amble.common.bus;

import org.jspecify.annotations.NullMarked;
