package dev.amble.fetcher.lease;

/**
 * The right to send requests to the hosts of one partition. Times are by this process's monotonic clock.
 *
 * @param acquiredAt no earlier owner started a request after this
 * @param expiresAt no later owner starts one before this
 */
public record Lease(int partition, long epoch, long acquiredAt, long expiresAt) {
    public boolean admits(long now) {
        return now < expiresAt;
    }

    public Lease until(long time) {
        return new Lease(partition, epoch, acquiredAt, time);
    }
}
