/** Tasks: the few URLs of each unit that are being fetched or read now. Releases, retries and redirects. */
@NullMarked
package dev.amble.frontier.task;

import org.jspecify.annotations.NullMarked;
