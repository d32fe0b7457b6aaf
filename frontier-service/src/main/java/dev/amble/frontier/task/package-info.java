/** Tasks: the few URLs of each unit that are on their way round the ring. */
@NullMarked
package dev.amble.frontier.task;

import org.jspecify.annotations.NullMarked;
