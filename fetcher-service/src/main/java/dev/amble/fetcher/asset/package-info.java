/** Answers that the browser can be given again without a request. */
@NullMarked
package dev.amble.fetcher.asset;

import org.jspecify.annotations.NullMarked;
