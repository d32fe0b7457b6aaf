/** The service that parses fetched bodies, and renders pages in a browser, to find links, pictures and records. */
@NullMarked
package dev.amble.reveal;

import org.jspecify.annotations.NullMarked;
