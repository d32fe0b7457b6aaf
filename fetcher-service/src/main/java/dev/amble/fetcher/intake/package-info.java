/** The process's place in the group: the orders that it reads, and the leases that it keeps. */
@NullMarked
package dev.amble.fetcher.intake;

import org.jspecify.annotations.NullMarked;
