package dev.amble.frontier.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.api.Comparison;
import dev.amble.common.api.Explanation;
import dev.amble.common.api.LeftOutUrl;
import dev.amble.common.api.Page;
import dev.amble.common.api.Progress;
import dev.amble.common.api.RaisedAlert;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.SkippedUrl;
import dev.amble.common.api.UnitReport;
import dev.amble.frontier.history.Explanations;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.Listings;
import dev.amble.frontier.history.Reports;
import dev.amble.frontier.history.Waits;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Reports")
final class ReportsApi {
    private final History history;
    private final Waits waits;
    private final Reports reports;
    private final Listings listings;
    private final Explanations explanations;
    private final RequestArguments arguments;

    ReportsApi(
            History history,
            Waits waits,
            Reports reports,
            Listings listings,
            Explanations explanations,
            RequestArguments arguments) {
        this.history = history;
        this.waits = waits;
        this.reports = reports;
        this.listings = listings;
        this.explanations = explanations;
        this.arguments = arguments;
    }

    @GetMapping("/runs/{run}/progress")
    @Operation(summary = "A run's counts, and what it waits for. Cheap enough to poll")
    Progress progress(
            @PathVariable String run,
            @Parameter(description = "Milliseconds to wait first, 5,000 at most, or less if the run stops")
                    @RequestParam(defaultValue = "0")
                    long wait)
            throws InterruptedException {
        String id = arguments.runId(run);
        waits.whileRunning(id, Duration.ofMillis(Math.max(0, wait)));
        return waits.progress(arguments.run(id));
    }

    @GetMapping("/runs/{run}/report")
    @Operation(summary = "A run's time by phase, its image sizes, and why it stopped or skipped")
    RunReport report(@PathVariable String run) {
        return reports.of(arguments.run(run));
    }

    @GetMapping("/runs/{run}/compare/{other}")
    @Operation(summary = "Two runs side by side")
    Comparison compare(@PathVariable String run, @PathVariable String other) {
        return reports.compare(arguments.run(run), arguments.run(other));
    }

    @GetMapping("/runs/{run}/units")
    @Operation(summary = "List a run's seeds, each with its counts and time")
    Page<UnitReport> units(
            @PathVariable String run,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        return history.units(arguments.runId(run), after, RequestArguments.pageSize(limit));
    }

    @GetMapping("/runs/{run}/skipped")
    @Operation(summary = "List the URLs that a run gave up")
    Page<SkippedUrl> skipped(
            @PathVariable String run,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        return listings.skipped(arguments.runId(run), after, RequestArguments.pageSize(limit));
    }

    @GetMapping("/runs/{run}/left-out")
    @Operation(summary = "List the URLs that a run saw and, by a rule, did not take")
    Page<LeftOutUrl> leftOut(
            @PathVariable String run,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        return history.leftOut(arguments.runId(run), after, RequestArguments.pageSize(limit));
    }

    @GetMapping("/runs/{run}/why")
    @Operation(summary = "List what became of each picture, page and link, with the rule that decided")
    Page<Explanation> why(
            @PathVariable String run,
            @Parameter(description = "Only those whose address or file name holds this")
                    @RequestParam(defaultValue = "")
                    String text,
            @RequestParam(defaultValue = "0") long after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        return explanations.of(
                arguments.runId(run), RequestArguments.text(text), after, RequestArguments.pageSize(limit));
    }

    @GetMapping("/alerts")
    @Operation(summary = "List alerts, newest first")
    Page<RaisedAlert> alerts(
            @RequestParam(required = false) @Nullable String run,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        String id = run == null ? null : arguments.runId(run);
        return listings.alerts(id, requireNonNullElse(after, Long.MAX_VALUE), RequestArguments.pageSize(limit));
    }
}
