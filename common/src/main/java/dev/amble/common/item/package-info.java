/** What a run saves. */
@NullMarked
package dev.amble.common.item;

import org.jspecify.annotations.NullMarked;
