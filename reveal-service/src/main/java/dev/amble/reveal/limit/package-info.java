/** Limits on the memory, time and output of reading one body. docs/limits.md lists the figures. */
@NullMarked
package dev.amble.reveal.limit;

import org.jspecify.annotations.NullMarked;
