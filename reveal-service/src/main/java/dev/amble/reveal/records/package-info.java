/** Lists and their records, from HTML by CSS or from JSON by JSONPath. */
@NullMarked
package dev.amble.reveal.records;

import org.jspecify.annotations.NullMarked;
