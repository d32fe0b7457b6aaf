/** Bodies, addressed by their SHA-256. */
@NullMarked
package dev.amble.common.store;

import org.jspecify.annotations.NullMarked;
