/** Keeps each request with its answer, and answers a replay's requests from what was kept. */
@NullMarked
package dev.amble.fetcher.capture;

import org.jspecify.annotations.NullMarked;
