/** Requests and their answers as WARC records, and the writing of those to segments. */
@NullMarked
package dev.amble.common.capture;

import org.jspecify.annotations.NullMarked;
