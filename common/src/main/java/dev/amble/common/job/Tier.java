package dev.amble.common.job;

import java.time.Duration;

/** Between two starts on a host lies at least the interval of the lighter of their tiers. Heaviest first.
 */
public enum Tier {
    CRAWL(1500),
    DETAIL(500),
    FILE(250);

    private final int millis;

    Tier(int millis) {
        this.millis = millis;
    }

    public Duration interval() {
        return Duration.ofMillis(millis);
    }
}
