/** Runs the pacer: its lock, timer, threads and tables. */
@NullMarked
package dev.amble.fetcher.dispatch;

import org.jspecify.annotations.NullMarked;
