package dev.amble.fetcher.wire;

import dev.amble.common.Internal;
import dev.amble.common.capture.HttpHead;
import okhttp3.Request;
import okio.Timeout;

/** Hears of a response before anything has rewritten its head or read its body. */
@Internal
public interface HeadListener {
    HeadListener NONE = (sent, received, ofBody) -> {};

    /** {@code sent} has the headers that OkHttp adds, and {@code ofBody} limits the time to read the body. */
    void onHead(Request sent, HttpHead received, Timeout ofBody);
}
