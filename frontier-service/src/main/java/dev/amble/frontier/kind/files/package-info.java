/** The decisions of a {@code files} job. */
@NullMarked
package dev.amble.frontier.kind.files;

import org.jspecify.annotations.NullMarked;
