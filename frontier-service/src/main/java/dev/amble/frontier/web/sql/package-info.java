/** Users' own queries over the history views. */
@NullMarked
package dev.amble.frontier.web.sql;

import org.jspecify.annotations.NullMarked;
