/** The Chrome DevTools Protocol: calls and events, over a pipe or a WebSocket. */
@NullMarked
package dev.amble.reveal.browser.cdp;

import org.jspecify.annotations.NullMarked;
