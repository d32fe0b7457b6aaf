/** Forwarders for released types. */
@NullMarked
package dev.amble.frontier.sql;

import org.jspecify.annotations.NullMarked;
