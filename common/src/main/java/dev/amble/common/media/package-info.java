/** The one table of file types: their extensions, media types and kinds. */
@NullMarked
package dev.amble.common.media;

import org.jspecify.annotations.NullMarked;
