/** The policy of an {@code images} job: which pages to read, and each candidate's way to its original. */
@NullMarked
package dev.amble.frontier.images;

import org.jspecify.annotations.NullMarked;
