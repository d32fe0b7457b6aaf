/** The elements of a page that show pictures, and what the addresses of pictures say. */
@NullMarked
package dev.amble.reveal.figure;

import org.jspecify.annotations.NullMarked;
