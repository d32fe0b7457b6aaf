/** Tells, from what pages hold, when a row of links that a site can make up for ever has stopped bringing anything. */
@NullMarked
package dev.amble.frontier.trap;

import org.jspecify.annotations.NullMarked;
