/** What a team relies on to watch Amble and to take its data out. */
@NullMarked
package dev.amble.e2e.ops;

import org.jspecify.annotations.NullMarked;
