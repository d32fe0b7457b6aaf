package dev.amble.fetcher.wire.head;

import dev.amble.fetcher.wire.body.DripWatch;
import java.io.InputStream;

/** @deprecated the fetcher now uses {@link ResponseStream} */
@Deprecated
public final class Inlet extends ResponseStream {
    public Inlet(InputStream socket) {
        super(socket);
    }

    public void expect(DripWatch watch) {
        super.expect(watch);
    }
}
