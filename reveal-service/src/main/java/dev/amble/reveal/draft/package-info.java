/** Drafts a records job from sample pages, and mends one. Each step is a pure function of the pages fetched so far. */
@NullMarked
package dev.amble.reveal.draft;

import org.jspecify.annotations.NullMarked;
