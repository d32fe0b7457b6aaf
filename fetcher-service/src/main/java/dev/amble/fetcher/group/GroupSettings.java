package dev.amble.fetcher.group;

import dev.amble.common.Internal;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The rate limit for hosts that share a server.
 *
 * @param groupRate the total requests a second for the hosts of one domain, or of one address
 */
@Internal
@ConfigurationProperties("amble")
public record GroupSettings(@DefaultValue("10") double groupRate) {
    public GroupSettings {
        if (!(groupRate >= 0.1 && groupRate <= 1e6)) {
            throw new IllegalArgumentException(
                    "AMBLE_GROUP_RATE is in requests a second, and must be from 0.1 to 1000000, not " + groupRate);
        }
    }
}
