package dev.amble.fetcher.errand;

import dev.amble.common.store.BodyStore;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.fault.RetryingWriter;
import dev.amble.fetcher.handler.TaskHandler;
import dev.amble.fetcher.identity.CookieJars;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.wire.Courier;

/** @deprecated the fetcher now uses {@link TaskHandler} */
@Deprecated
public final class TaskErrand extends TaskHandler {
    public TaskErrand(Identities identities, CookieJars jars, Courier courier, BodyStore store, Outbox outbox) {
        super(identities, jars, courier, Recorder.withoutCaptures(store), outbox, new RetryingWriter());
    }
}
