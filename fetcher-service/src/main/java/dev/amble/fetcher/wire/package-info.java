/** HTTP: the only code in Amble that connects to a site. */
@NullMarked
package dev.amble.fetcher.wire;

import org.jspecify.annotations.NullMarked;
