/** robots.txt, by RFC 9309. */
@NullMarked
package dev.amble.fetcher.robots;

import org.jspecify.annotations.NullMarked;
