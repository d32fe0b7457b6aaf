/** What the bytes of an image file say: its type, its size and its look. */
@NullMarked
package dev.amble.reveal.picture;

import org.jspecify.annotations.NullMarked;
