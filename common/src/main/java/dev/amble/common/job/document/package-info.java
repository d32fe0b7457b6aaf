/** From the document that a user writes to a checked job, with the line of every mistake. */
@NullMarked
package dev.amble.common.job.document;

import org.jspecify.annotations.NullMarked;
