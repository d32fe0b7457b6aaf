/** The HTTP API: everything that the commands do. */
@NullMarked
package dev.amble.frontier.web.api;

import org.jspecify.annotations.NullMarked;
