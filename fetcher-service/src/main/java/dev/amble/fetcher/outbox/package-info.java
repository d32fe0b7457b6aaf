/** What the fetcher tells the other services. */
@NullMarked
package dev.amble.fetcher.outbox;

import org.jspecify.annotations.NullMarked;
