/** The policy of a {@code pages} job. */
@NullMarked
package dev.amble.frontier.pages;

import org.jspecify.annotations.NullMarked;
