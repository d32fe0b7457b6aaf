/** The pictures that a page shows, and where their originals may be. */
@NullMarked
package dev.amble.reveal.gallery;

import org.jspecify.annotations.NullMarked;
