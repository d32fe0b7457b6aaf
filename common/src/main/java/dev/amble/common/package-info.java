/** What the services share. */
@NullMarked
package dev.amble.common;

import org.jspecify.annotations.NullMarked;
