/** One page in the browser, and what can be done to it. */
@NullMarked
package dev.amble.reveal.browser.tab;

import org.jspecify.annotations.NullMarked;
