/** Finds the files that a page offers, and tells what a file is. */
@NullMarked
package dev.amble.reveal.file;

import org.jspecify.annotations.NullMarked;
