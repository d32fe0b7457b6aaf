/** Web addresses, and the names under which they are paced and remembered. */
@NullMarked
package dev.amble.common.url;

import org.jspecify.annotations.NullMarked;
