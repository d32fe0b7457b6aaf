package dev.amble.common.job;

import dev.amble.common.url.WebUrl;
import org.jspecify.annotations.Nullable;

/**
 * The thresholds at which a seed's result raises an alert.
 *
 * @param minListed entries parsed, old ones included
 * @param maxSkipped as a share of the attempted items
 * @param minFill the share of its usual fill rate under which a field has collapsed
 * @param webhook secret, since its path is often its only credential
 */
public record AlertRules(
        int minListed,
        int maxInvalid,
        double maxSkipped,
        @Nullable WebUrl webhook,
        double minFill) {

    public AlertRules(int minListed, int maxInvalid, double maxSkipped, @Nullable WebUrl webhook) {
        this(minListed, maxInvalid, maxSkipped, webhook, 0.25);
    }

    public static final AlertRules DEFAULT = new AlertRules(1, 0, 0.5, null);
}
