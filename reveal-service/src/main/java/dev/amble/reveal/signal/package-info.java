/** Signals: the independent ways in which a page's markup points to larger versions of a picture. */
@NullMarked
package dev.amble.reveal.signal;

import org.jspecify.annotations.NullMarked;
