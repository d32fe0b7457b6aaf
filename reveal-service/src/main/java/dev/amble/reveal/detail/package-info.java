/** Reads a detail page: the page about one picture that its thumbnail links to. */
@NullMarked
package dev.amble.reveal.detail;

import org.jspecify.annotations.NullMarked;
