/** Takes bodies from the ring, and hands each to the reader that its task asks for. */
@NullMarked
package dev.amble.reveal.read;

import org.jspecify.annotations.NullMarked;
