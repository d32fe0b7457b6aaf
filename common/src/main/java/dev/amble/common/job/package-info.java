/** The model of a job: what to collect, from where, and how fast. */
@NullMarked
package dev.amble.common.job;

import org.jspecify.annotations.NullMarked;
