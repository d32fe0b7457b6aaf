/** An answer's body: decoded, and refused where it is too large or drips. */
@NullMarked
package dev.amble.fetcher.wire.body;

import org.jspecify.annotations.NullMarked;
