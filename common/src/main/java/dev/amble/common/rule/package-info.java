/** The rules by which pictures and links are kept or left out. */
@NullMarked
package dev.amble.common.rule;

import org.jspecify.annotations.NullMarked;
