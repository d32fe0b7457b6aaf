/** Handles this process's own failures, such as a broken store, without repeating requests to a site. */
@NullMarked
package dev.amble.fetcher.fault;

import org.jspecify.annotations.NullMarked;
