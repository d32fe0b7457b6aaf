/** The decisions of a {@code pages} job. */
@NullMarked
package dev.amble.frontier.kind.pages;

import org.jspecify.annotations.NullMarked;
