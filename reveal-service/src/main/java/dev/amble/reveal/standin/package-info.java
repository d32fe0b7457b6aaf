/** Pages that a site sends with status 200 in place of what was asked for. */
@NullMarked
package dev.amble.reveal.standin;

import org.jspecify.annotations.NullMarked;
