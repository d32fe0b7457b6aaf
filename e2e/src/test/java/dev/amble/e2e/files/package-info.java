/** Files, large downloads and offline copies. */
@NullMarked
package dev.amble.e2e.files;

import org.jspecify.annotations.NullMarked;
