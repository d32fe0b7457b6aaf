/** Parsing and normalising URLs and hosts. */
@NullMarked
package dev.amble.common.url;

import org.jspecify.annotations.NullMarked;
