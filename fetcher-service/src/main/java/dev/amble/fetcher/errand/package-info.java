/** What is done for each kind of order, from its arrival to its outcome. */
@NullMarked
package dev.amble.fetcher.errand;

import org.jspecify.annotations.NullMarked;
