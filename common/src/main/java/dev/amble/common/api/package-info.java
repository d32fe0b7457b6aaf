/** What the HTTP API answers, and the command line reads. */
@NullMarked
package dev.amble.common.api;

import org.jspecify.annotations.NullMarked;
