/** The ways in which a page names other versions of a picture. Each stands alone. */
@NullMarked
package dev.amble.reveal.signal;

import org.jspecify.annotations.NullMarked;
