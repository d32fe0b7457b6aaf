/** What travels round the ring. */
@NullMarked
package dev.amble.common.message;

import org.jspecify.annotations.NullMarked;
