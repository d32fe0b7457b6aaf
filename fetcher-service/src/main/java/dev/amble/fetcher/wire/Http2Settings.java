package dev.amble.fetcher.wire;

import dev.amble.common.Internal;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param http2 which hosts are offered HTTP/2 */
@Internal
@ConfigurationProperties("amble")
public record Http2Settings(@DefaultValue("when-needed") Offer http2) {
    public enum Offer {
        NEVER,
        /** To a host that has said that it does not take HTTP/1.1. */
        WHEN_NEEDED,
        ALWAYS
    }
}
