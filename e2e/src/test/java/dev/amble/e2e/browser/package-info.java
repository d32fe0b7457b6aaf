/** Pages that need the browser, through the whole ring. */
@NullMarked
package dev.amble.e2e.browser;

import org.jspecify.annotations.NullMarked;
