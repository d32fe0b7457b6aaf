/** Learns thumbnail-to-original URL rules from a host's detail pages. */
@NullMarked
package dev.amble.frontier.images.learn;

import org.jspecify.annotations.NullMarked;
