package dev.amble.fetcher.errand;

import dev.amble.common.store.BodyStore;
import dev.amble.fetcher.asset.Assets;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.handler.BrowserRequestHandler;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.wire.Courier;

/** @deprecated the fetcher now uses {@link BrowserRequestHandler} */
@Deprecated
public final class BrowserErrand extends BrowserRequestHandler {
    public BrowserErrand(
            Identities identities, CookieJars jars, Courier courier, BodyStore store, Assets assets, Outbox outbox) {
        super(identities, jars, courier, Recorder.withoutCaptures(store), assets, outbox, new RetryingWriter());
    }
}
