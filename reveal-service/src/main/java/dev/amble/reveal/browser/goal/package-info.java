/** What a page is rendered for: to be scrolled, clicked, or stored as its scripts leave it. */
@NullMarked
package dev.amble.reveal.browser.goal;

import org.jspecify.annotations.NullMarked;
