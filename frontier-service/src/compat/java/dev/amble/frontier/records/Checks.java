package dev.amble.frontier.records;

import dev.amble.common.api.CheckReport;
import dev.amble.frontier.check.JobChecker;

/** @deprecated moved to {@link JobChecker} */
@Deprecated
public final class Checks {
    private final JobChecker checker;

    public Checks(JobChecker checker) {
        this.checker = checker;
    }

    public CheckReport check(String document) {
        return checker.check(document);
    }
}
