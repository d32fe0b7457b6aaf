/** Forwarders for released types. */
@NullMarked
package dev.amble.frontier.records;

import org.jspecify.annotations.NullMarked;
