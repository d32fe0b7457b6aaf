/** What an address says: the rules by which platforms name their thumbnails. */
@NullMarked
package dev.amble.reveal.rules;

import org.jspecify.annotations.NullMarked;
