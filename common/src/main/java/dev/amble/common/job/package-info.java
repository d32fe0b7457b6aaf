/** A job: the recipe that a run executes. */
@NullMarked
package dev.amble.common.job;

import org.jspecify.annotations.NullMarked;
