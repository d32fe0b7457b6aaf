/** A parsed page, and what every reader wants to know of it. */
@NullMarked
package dev.amble.reveal.html;

import org.jspecify.annotations.NullMarked;
