/** Finding originals, on the whole ring. */
@NullMarked
package dev.amble.e2e.images;

import org.jspecify.annotations.NullMarked;
