/** Downloads large files in parts, so that an interrupted one can go on. */
@NullMarked
package dev.amble.fetcher.download;

import org.jspecify.annotations.NullMarked;
