package dev.amble.frontier.check;

import dev.amble.common.Internal;
import dev.amble.common.api.CheckReport;
import dev.amble.common.job.JobParser;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Answers {@code amble check} by a trial run. */
@Component
@Internal
public final class JobChecker {
    private final TrialRuns trials;
    private final Clock clock;

    JobChecker(TrialRuns trials, Clock clock) {
        this.trials = trials;
        this.clock = clock;
    }

    public CheckReport check(String document) {
        TrialRuns.Trial<CheckReport> trial = trials.run(JobParser.parse(document, clock), CheckReport.class);
        CheckReport report = trial.state().orElse(new CheckReport(List.of(), List.of()));
        return new CheckReport(
                report.pages(),
                Stream.concat(report.problems().stream(), trial.problems().stream())
                        .toList());
    }
}
