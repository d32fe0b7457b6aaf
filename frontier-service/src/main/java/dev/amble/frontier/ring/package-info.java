/** The frontier's part of the ring: outcomes in, tasks out, one transaction at a time. */
@NullMarked
package dev.amble.frontier.ring;

import org.jspecify.annotations.NullMarked;
