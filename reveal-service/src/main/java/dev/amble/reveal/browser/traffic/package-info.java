/** Intercepts the browser's requests, and answers each through a fetcher, from the store, or with a refusal. */
@NullMarked
package dev.amble.reveal.browser.traffic;

import org.jspecify.annotations.NullMarked;
