/** Decodes response bodies, and rejects those that are too large or too slow. */
@NullMarked
package dev.amble.fetcher.wire.body;

import org.jspecify.annotations.NullMarked;
