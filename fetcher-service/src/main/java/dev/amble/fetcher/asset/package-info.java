/** The cache of responses to the browser's requests. */
@NullMarked
package dev.amble.fetcher.asset;

import org.jspecify.annotations.NullMarked;
