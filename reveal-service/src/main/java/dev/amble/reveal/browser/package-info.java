/** Real Chromium, for pages that are built by scripts. It has no network: the fetchers make its requests. */
@NullMarked
package dev.amble.reveal.browser;

import org.jspecify.annotations.NullMarked;
