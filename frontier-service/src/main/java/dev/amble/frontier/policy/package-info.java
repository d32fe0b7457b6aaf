/** What a kind of job is to the ring: a pure function from events to effects. */
@NullMarked
package dev.amble.frontier.policy;

import org.jspecify.annotations.NullMarked;
