/** Finds the elements that show pictures, and reads names and sizes from picture URLs. */
@NullMarked
package dev.amble.reveal.figure;

import org.jspecify.annotations.NullMarked;
