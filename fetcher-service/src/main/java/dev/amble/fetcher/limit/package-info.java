/** What limits one host: the spacing rule, its runs' paces, its refusals and failures. No threads, SQL or Kafka. */
@NullMarked
package dev.amble.fetcher.limit;

import org.jspecify.annotations.NullMarked;
