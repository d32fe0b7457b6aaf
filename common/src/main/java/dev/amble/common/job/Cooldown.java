package dev.amble.common.job;

import java.time.Duration;

/** Seeds on one host, or the entries of the top list, run one after another with this pause between them. */
public record Cooldown(Duration pause, Per per) {
    public enum Per {
        SEED,
        ITEM
    }
}
