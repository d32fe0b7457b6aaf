package dev.amble.frontier.web.api;

import dev.amble.common.api.Deletion;
import dev.amble.common.job.document.TypedDates;
import dev.amble.frontier.retention.RunDeletion;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/runs")
@Tag(name = "Runs")
final class DeletionApi {
    private final RunDeletion deletion;
    private final RequestArguments arguments;
    private final Clock clock;

    DeletionApi(RunDeletion deletion, RequestArguments arguments, Clock clock) {
        this.deletion = deletion;
        this.arguments = arguments;
        this.clock = clock;
    }

    @DeleteMapping("/{run}")
    @Operation(summary = "Delete a run that has ended, with its items and every body that nothing else names")
    Deletion deleteRun(@PathVariable String run, @RequestParam(defaultValue = "false") boolean dryRun) {
        return delete(new RunDeletion.Choice(arguments.runId(run), null, null), dryRun);
    }

    @DeleteMapping
    @Operation(
            summary = "Delete a job's runs, or those that ended before a date, or those that are both",
            description = "`before` is a date or an age, such as 2026-12-05 or 30d, in UTC unless it has an offset.")
    Deletion deleteRuns(
            @RequestParam(required = false) @Nullable String job,
            @RequestParam(required = false) @Nullable String before,
            @RequestParam(defaultValue = "false") boolean dryRun) {
        if (job == null && before == null) throw ApiErrorHandler.badRequest("name a run, or give job or before");
        Instant endedBefore = before == null
                ? null
                : TypedDates.parse("before", before, clock.instant().atZone(ZoneOffset.UTC));
        return delete(
                new RunDeletion.Choice(null, job == null ? null : RequestArguments.text(job), endedBefore), dryRun);
    }

    private Deletion delete(RunDeletion.Choice choice, boolean dryRun) {
        return dryRun ? deletion.preview(choice) : deletion.delete(choice);
    }
}
