/** HTML parsing, and helpers that all readers share. */
@NullMarked
package dev.amble.reveal.html;

import org.jspecify.annotations.NullMarked;
