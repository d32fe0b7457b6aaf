/** The connection: its address is checked, and a request's first write waits for admission. */
@NullMarked
package dev.amble.fetcher.wire.socket;

import org.jspecify.annotations.NullMarked;
