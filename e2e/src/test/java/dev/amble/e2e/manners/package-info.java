/** Promises 1 and 2, as the frontier keeps them. */
@NullMarked
package dev.amble.e2e.manners;

import org.jspecify.annotations.NullMarked;
