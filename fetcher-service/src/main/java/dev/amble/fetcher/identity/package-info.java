/** The User-Agent, headers and cookies of a run. Headers and cookies are secret. */
@NullMarked
package dev.amble.fetcher.identity;

import org.jspecify.annotations.NullMarked;
