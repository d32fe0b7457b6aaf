/** Handles each kind of order, from its arrival to its outcome. */
@NullMarked
package dev.amble.fetcher.handler;

import org.jspecify.annotations.NullMarked;
