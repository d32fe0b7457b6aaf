/** Notices that a user's session has ended. */
@NullMarked
package dev.amble.frontier.session;

import org.jspecify.annotations.NullMarked;
