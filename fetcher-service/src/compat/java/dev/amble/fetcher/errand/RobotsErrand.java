package dev.amble.fetcher.errand;

import dev.amble.common.store.FolderStore;
import dev.amble.fetcher.capture.Recorder;
import dev.amble.fetcher.handler.RobotsRequestHandler;
import dev.amble.fetcher.identity.Identities;
import dev.amble.fetcher.outbox.Outbox;
import dev.amble.fetcher.robots.Robots;
import dev.amble.fetcher.time.Time;
import dev.amble.fetcher.wire.Courier;
import java.nio.file.Path;

/** @deprecated the fetcher now uses {@link RobotsRequestHandler} */
@Deprecated
public final class RobotsErrand extends RobotsRequestHandler {
    public RobotsErrand(Identities identities, Courier courier, Robots robots, Outbox outbox, Time time) {
        // The store is never used, since robots.txt is kept only in its capture.
        super(identities, courier, Recorder.withoutCaptures(new FolderStore(Path.of(""))), robots, outbox, time);
    }
}
