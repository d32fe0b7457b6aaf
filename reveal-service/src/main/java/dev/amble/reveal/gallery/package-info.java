/** Reads gallery pages and feeds: their pictures, possible originals, and links to further pages. */
@NullMarked
package dev.amble.reveal.gallery;

import org.jspecify.annotations.NullMarked;
