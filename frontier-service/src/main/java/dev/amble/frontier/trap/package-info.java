/** Detects crawler traps: series of generated links whose pages have no new content. */
@NullMarked
package dev.amble.frontier.trap;

import org.jspecify.annotations.NullMarked;
