/** The page behind one picture. */
@NullMarked
package dev.amble.reveal.detail;

import org.jspecify.annotations.NullMarked;
