/** Where a browser comes from: a Chromium of our own, or the user's attached Chrome. */
@NullMarked
package dev.amble.reveal.browser.chromium;

import org.jspecify.annotations.NullMarked;
