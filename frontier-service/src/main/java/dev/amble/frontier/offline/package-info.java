/** Lays saved pages and their assets out as a folder that opens without a network. */
@NullMarked
package dev.amble.frontier.offline;

import org.jspecify.annotations.NullMarked;
