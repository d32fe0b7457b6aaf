package dev.amble.fetcher.group;

/** A token bucket that starts full, and whose rate may change. Times are in nanoseconds. */
final class TokenBucket {
    private double tokens = Double.MAX_VALUE;
    private double perNano;
    private long filledAt;

    /** Fills it up to {@code now} at the rate so far, and goes on at the new one. */
    void fill(long now, double perSecond, double capacity) {
        tokens = Math.min(capacity, tokens + (now - filledAt) * perNano);
        filledAt = now;
        perNano = perSecond / 1e9;
    }

    /** When it has a token; at the earliest, when it was last filled. */
    long due() {
        return tokens >= 1 ? filledAt : filledAt + (long) Math.min(1e18, Math.ceil((1 - tokens) / perNano));
    }

    void take() {
        tokens--;
    }
}
