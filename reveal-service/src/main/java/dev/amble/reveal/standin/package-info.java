/** Detects soft errors: error pages, login forms and redirect stubs that are sent with status 200. */
@NullMarked
package dev.amble.reveal.standin;

import org.jspecify.annotations.NullMarked;
