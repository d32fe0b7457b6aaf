/** The decisions of an {@code images} job: which pages to read, and what each picture tries next. */
@NullMarked
package dev.amble.frontier.kind.images;

import org.jspecify.annotations.NullMarked;
