/** What one reading may cost, and what it may give. docs/limits.md lists the figures. */
@NullMarked
package dev.amble.reveal.limit;

import org.jspecify.annotations.NullMarked;
