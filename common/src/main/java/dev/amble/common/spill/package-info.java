/** Collections that keep their bulk in temporary files, so that millions of members cost little heap. */
@NullMarked
package dev.amble.common.spill;

import org.jspecify.annotations.NullMarked;
