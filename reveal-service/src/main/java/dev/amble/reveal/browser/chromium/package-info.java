/** Provides browsers: a Chromium that Amble starts, or the user's running Chrome. */
@NullMarked
package dev.amble.reveal.browser.chromium;

import org.jspecify.annotations.NullMarked;
