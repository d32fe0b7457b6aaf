/** How a run presents itself: User-Agent, headers and cookies. All of it is secret but the first. */
@NullMarked
package dev.amble.fetcher.identity;

import org.jspecify.annotations.NullMarked;
