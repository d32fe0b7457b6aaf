/** Forwarders for released types. */
@NullMarked
package dev.amble.frontier.security;

import org.jspecify.annotations.NullMarked;
