package dev.amble.frontier.run;

import dev.amble.common.api.RunSummary;

/** @deprecated the frontier now uses {@link RunSummary.Status} */
@Deprecated
public enum RunStatus {
    RUNNING,
    PAUSED,
    COMPLETE,
    ALERTED,
    FAILED,
    CANCELLED;

    @Override
    public String toString() {
        return RunSummary.Status.valueOf(name()).toString();
    }
}
