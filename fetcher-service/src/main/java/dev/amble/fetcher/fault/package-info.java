/** Faults of this process, such as a broken store, which must not cost a site repeated requests. */
@NullMarked
package dev.amble.fetcher.fault;

import org.jspecify.annotations.NullMarked;
