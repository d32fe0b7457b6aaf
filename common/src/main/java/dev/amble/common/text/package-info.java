/** Bytes, text and JSON. */
@NullMarked
package dev.amble.common.text;

import org.jspecify.annotations.NullMarked;
