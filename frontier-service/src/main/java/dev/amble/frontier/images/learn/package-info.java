/** Rules that a host's own detail pages teach. */
@NullMarked
package dev.amble.frontier.images.learn;

import org.jspecify.annotations.NullMarked;
