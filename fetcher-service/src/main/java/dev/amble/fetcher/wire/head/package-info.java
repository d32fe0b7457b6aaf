/** Normalises response headers, as browsers would read them, before OkHttp parses them. */
@NullMarked
package dev.amble.fetcher.wire.head;

import org.jspecify.annotations.NullMarked;
