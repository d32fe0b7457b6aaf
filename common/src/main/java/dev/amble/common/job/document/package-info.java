/** Parses and validates the document that a user writes, and reports each mistake with its line. */
@NullMarked
package dev.amble.common.job.document;

import org.jspecify.annotations.NullMarked;
