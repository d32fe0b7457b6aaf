/** The fetcher: may this request start now? */
@NullMarked
package dev.amble.fetcher;

import org.jspecify.annotations.NullMarked;
