/** Weighs the evidence for and against keeping a picture. */
@NullMarked
package dev.amble.reveal.evidence;

import org.jspecify.annotations.NullMarked;
