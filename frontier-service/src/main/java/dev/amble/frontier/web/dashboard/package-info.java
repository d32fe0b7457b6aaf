/** The pages that people look at, rendered on the server from the history views. */
@NullMarked
package dev.amble.frontier.web.dashboard;

import org.jspecify.annotations.NullMarked;
