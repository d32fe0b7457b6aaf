/** What users type and read: the commands, the API and the out folder. */
@NullMarked
package dev.amble.e2e.surface;

import org.jspecify.annotations.NullMarked;
