/** Puts figures and signals together: which pictures are a page's own, and what is known of each. */
@NullMarked
package dev.amble.reveal.survey;

import org.jspecify.annotations.NullMarked;
