/** Records jobs, from the example files to their alerts. */
@NullMarked
package dev.amble.e2e.records;

import org.jspecify.annotations.NullMarked;
