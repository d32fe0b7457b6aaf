/** The folder that a user names with {@code --out}. */
@NullMarked
package dev.amble.common.out;

import org.jspecify.annotations.NullMarked;
