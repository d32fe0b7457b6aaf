/** The pacer in a real process: its lock, its timer, its threads and its tables. */
@NullMarked
package dev.amble.fetcher.dispatch;

import org.jspecify.annotations.NullMarked;
