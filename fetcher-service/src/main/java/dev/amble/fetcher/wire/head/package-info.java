/** An answer on its way from the socket to OkHttp, with its head mended as browsers would read it. */
@NullMarked
package dev.amble.fetcher.wire.head;

import org.jspecify.annotations.NullMarked;
