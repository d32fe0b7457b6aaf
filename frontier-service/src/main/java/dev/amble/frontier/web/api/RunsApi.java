package dev.amble.frontier.web.api;

import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.frontier.history.History;
import dev.amble.frontier.run.Intake;
import dev.amble.frontier.run.RunControl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/runs")
@Tag(name = "Runs", description = "A run is named by its id, the start of its id, or `last`.")
final class RunsApi {
    private final Intake intake;
    private final RunControl control;
    private final History history;
    private final RequestArguments arguments;

    /** {@code cookies} is the text of a Netscape cookie file. */
    record Resumption(@Nullable String cookies) {}

    RunsApi(Intake intake, RunControl control, History history, RequestArguments arguments) {
        this.intake = intake;
        this.control = control;
        this.history = history;
        this.arguments = arguments;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Start a run",
            description =
                    "Takes what amble.seeds takes: a bare URL, a job, or {\"job\": NAME}. One requestId makes one run.",
            requestBody =
                    @RequestBody(
                            description = RequestArguments.JOB,
                            content = @Content(mediaType = "application/json", schema = @Schema(type = "object"))))
    ResponseEntity<RunSummary> start(HttpServletRequest request) throws IOException {
        try (var upload = new RawRequestBody()) {
            Intake.Submission submission = intake.accept(upload.of(request));
            submission.warning().ifPresent(warning -> ApiWarnings.add(request, warning));
            String run = submission.run();
            return ResponseEntity.created(URI.create("/api/runs/" + run)).body(arguments.run(run));
        }
    }

    @GetMapping
    @Operation(summary = "List runs, newest first")
    Page<RunSummary> runs(
            @RequestParam(required = false) @Nullable String job,
            @RequestParam(required = false) @Nullable String requestId,
            @Parameter(description = "One status, or several with commas") @RequestParam(defaultValue = "")
                    List<String> status,
            @RequestParam(required = false) @Nullable String after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        var filter = new History.RunFilter(
                job == null ? null : RequestArguments.text(job),
                requestId == null ? null : RequestArguments.text(requestId),
                RequestArguments.statuses(status));
        return history.runsLike(
                filter, after == null ? null : RequestArguments.text(after), RequestArguments.pageSize(limit));
    }

    @GetMapping("/{run}")
    @Operation(summary = "A run's status and counts")
    RunSummary run(@PathVariable String run) {
        return arguments.run(run);
    }

    @PostMapping("/{run}/pause")
    @Operation(summary = "Pause a run, keeping its backlog")
    RunSummary pause(@PathVariable String run) {
        return move(run, control::pause);
    }

    @PostMapping("/{run}/resume")
    @Operation(summary = "Resume a paused run, with new cookies if its session had expired")
    RunSummary resume(
            @PathVariable String run,
            @org.springframework.web.bind.annotation.RequestBody(required = false) @Nullable Resumption with) {
        String cookies = with == null || with.cookies() == null
                ? null
                : NetscapeCookies.requireAny(RequestArguments.text(with.cookies()));
        return move(run, id -> control.resume(id, cookies));
    }

    @PostMapping("/{run}/cancel")
    @Operation(summary = "End a run, keeping what it has saved")
    RunSummary cancel(@PathVariable String run) {
        return move(run, control::cancel);
    }

    @PostMapping("/{run}/retry")
    @Operation(summary = "Reopen a run, to try again what it skipped")
    RunSummary retry(@PathVariable String run) {
        return move(run, control::retry);
    }

    private RunSummary move(String name, Consumer<String> move) {
        String run = arguments.runId(name);
        move.accept(run);
        return arguments.run(run);
    }
}
