/** Forwarders for released types. */
@NullMarked
package dev.amble.frontier.dashboard;

import org.jspecify.annotations.NullMarked;
