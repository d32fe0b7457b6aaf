/** Promise 5: kill anything at any time, and each item is still stored once. */
@NullMarked
package dev.amble.e2e.faults;

import org.jspecify.annotations.NullMarked;
