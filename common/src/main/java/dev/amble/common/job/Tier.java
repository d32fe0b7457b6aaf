package dev.amble.common.job;

import java.time.Duration;

/**
 * A class of request, which sets the interval. Two requests to a host start at least the shorter of their tiers'
 * intervals apart. Longest interval first.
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
