/** Which addresses Amble may connect to. */
@NullMarked
package dev.amble.common.net;

import org.jspecify.annotations.NullMarked;
