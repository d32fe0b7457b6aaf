/** Finding one picture's original, cheapest evidence first. Nothing here touches a clock, SQL or Kafka. */
@NullMarked
package dev.amble.frontier.images.ladder;

import org.jspecify.annotations.NullMarked;
