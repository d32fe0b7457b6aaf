/** What crawls do on awkward sites. */
@NullMarked
package dev.amble.e2e.sites;

import org.jspecify.annotations.NullMarked;
