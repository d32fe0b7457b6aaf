/** Joins {@code pages} jobs to the ring. They record redirects, and the pages that a site has removed. */
@NullMarked
package dev.amble.frontier.kind.pages.store;

import org.jspecify.annotations.NullMarked;
