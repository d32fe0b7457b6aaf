package dev.amble.fetcher.asset;

import dev.amble.fetcher.time.Time;
import org.springframework.jdbc.core.simple.JdbcClient;

/** @deprecated the fetcher now uses {@link BrowserCache} */
@Deprecated
public final class Assets extends BrowserCache {
    public Assets(JdbcClient jdbc, Time time) {
        super(jdbc, time);
    }
}
