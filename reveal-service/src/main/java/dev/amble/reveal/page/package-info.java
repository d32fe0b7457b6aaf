/** Reads the links of pages and sitemaps. */
@NullMarked
package dev.amble.reveal.page;

import org.jspecify.annotations.NullMarked;
