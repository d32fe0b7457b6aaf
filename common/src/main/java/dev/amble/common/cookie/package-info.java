/** The cookies that a user brings. */
@NullMarked
package dev.amble.common.cookie;

import org.jspecify.annotations.NullMarked;
