package dev.amble.fetcher.wire;

import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * The settings of the fetcher's HTTP client.
 *
 * @param proxy one fixed outbound proxy, {@code http://[user:password@]host:port}, or empty
 * @param readTimeout the longest wait for a site's next byte, and the period over which a body's speed is measured
 * @param requestTimeout for a whole request with its body; under the five minutes that the frontier waits for a
 *     task
 * @param maxBodySize after decompression
 * @param maxInFlight requests of this process, each of which has a thread
 */
@ConfigurationProperties("amble")
public record WireSettings(
        @DefaultValue("") String proxy,
        @DefaultValue("10s") Duration connectTimeout,
        @DefaultValue("30s") Duration readTimeout,
        @DefaultValue("150s") Duration requestTimeout,
        @DefaultValue("64MB") DataSize maxBodySize,
        @DefaultValue("1024") int maxInFlight) {

    public WireSettings {
        if (maxInFlight < 1 || maxBodySize.toBytes() < 1) {
            throw new IllegalArgumentException("AMBLE_MAX_IN_FLIGHT and AMBLE_MAX_BODY_SIZE must be above zero");
        }
        if (Stream.of(connectTimeout, readTimeout, requestTimeout).anyMatch(time -> time.toMillis() < 100)) {
            throw new IllegalArgumentException(
                    "a time-out is under 100 ms. Give it a unit, as in AMBLE_READ_TIMEOUT=30s");
        }
    }
}
