/** Combines figures and signals into a page's list of content pictures, each with its ranked versions. */
@NullMarked
package dev.amble.reveal.survey;

import org.jspecify.annotations.NullMarked;
