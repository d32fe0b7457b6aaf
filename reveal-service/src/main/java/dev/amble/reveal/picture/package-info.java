/** Reads an image file's type, size and perceptual fingerprint. */
@NullMarked
package dev.amble.reveal.picture;

import org.jspecify.annotations.NullMarked;
