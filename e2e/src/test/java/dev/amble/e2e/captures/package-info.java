/** What sites sent is kept, replayed, archived and deleted. */
@NullMarked
package dev.amble.e2e.captures;

import org.jspecify.annotations.NullMarked;
