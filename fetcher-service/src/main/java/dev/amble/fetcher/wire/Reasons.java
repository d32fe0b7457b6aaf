package dev.amble.fetcher.wire;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;

/** Extracts the reason from a failed, halted or deferred outcome. */
public final class Reasons {
    private Reasons() {}

    public static Reason of(Outcome trouble) {
        if (trouble instanceof Outcome.Failed failed) return failed.why();
        if (trouble instanceof Outcome.Halted halted) return halted.why();
        if (trouble instanceof Outcome.Deferred deferred) {
            return new Reason(
                    deferred.why().cause(), "waiting for " + deferred.why().detail());
        }
        throw new IllegalArgumentException("no trouble: " + trouble);
    }

    public static boolean handedOver(Outcome outcome) {
        return outcome instanceof Outcome.Deferred deferred && deferred.why().cause() == Reason.Cause.LOST;
    }
}
