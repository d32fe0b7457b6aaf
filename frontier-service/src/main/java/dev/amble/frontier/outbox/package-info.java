/** What the frontier owes to the public topics. */
@NullMarked
package dev.amble.frontier.outbox;

import org.jspecify.annotations.NullMarked;
