/** The browser's requests: each is intercepted, and answered by a fetcher, from the store, or not at all. */
@NullMarked
package dev.amble.reveal.browser.traffic;

import org.jspecify.annotations.NullMarked;
