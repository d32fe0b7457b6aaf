/** Parses numbers and dates as Korean and English sites write them. */
@NullMarked
package dev.amble.reveal.records.spelling;

import org.jspecify.annotations.NullMarked;
