/** Which of a site's links a search for pictures or files follows. */
@NullMarked
package dev.amble.frontier.links;

import org.jspecify.annotations.NullMarked;
