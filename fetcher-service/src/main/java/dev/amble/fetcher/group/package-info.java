/** The budget of requests that the hosts of one domain, or of one IP address, share across all fetchers. */
@NullMarked
package dev.amble.fetcher.group;

import org.jspecify.annotations.NullMarked;
