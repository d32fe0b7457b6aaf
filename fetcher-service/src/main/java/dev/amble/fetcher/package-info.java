/** The fetcher: decides when each request may start, sends it, and stores the response. */
@NullMarked
package dev.amble.fetcher;

import org.jspecify.annotations.NullMarked;
