/** Deprecated forwarders to {@code dev.amble.fetcher.handler}. */
@NullMarked
package dev.amble.fetcher.errand;

import org.jspecify.annotations.NullMarked;
