package dev.amble.frontier.web.api;

import dev.amble.common.api.CheckReport;
import dev.amble.common.api.JobSummary;
import dev.amble.frontier.check.JobChecker;
import dev.amble.frontier.schedule.StoredJob;
import dev.amble.frontier.schedule.StoredJobs;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
@Tag(name = "Jobs")
final class JobsApi {
    private final StoredJobs jobs;
    private final JobChecker checks;

    JobsApi(StoredJobs jobs, JobChecker checks) {
        this.jobs = jobs;
        this.checks = checks;
    }

    @GetMapping("/jobs")
    @Operation(summary = "List the stored jobs")
    List<JobSummary> jobs() {
        return jobs.list().stream().map(JobsApi::summary).toList();
    }

    @GetMapping("/jobs/{name}")
    @Operation(summary = "A stored job, without its document, which may hold secrets")
    JobSummary job(@PathVariable String name) {
        return jobs.find(RequestArguments.text(name)).map(JobsApi::summary).orElseThrow(() -> noJob(name));
    }

    @PostMapping("/jobs")
    @Operation(
            summary = "Store a job, in place of any of the same name",
            requestBody =
                    @RequestBody(
                            description = RequestArguments.JOB,
                            content = @Content(mediaType = "application/json", schema = @Schema(type = "object"))))
    JobSummary add(HttpServletRequest request) throws IOException {
        return summary(jobs.add(RawRequestBody.whole(request)));
    }

    @PostMapping("/jobs/{name}/pause")
    @Operation(summary = "Suspend a stored job's schedule")
    JobSummary pauseJob(@PathVariable String name) {
        return summary(jobs.setPaused(RequestArguments.text(name), true).orElseThrow(() -> noJob(name)));
    }

    @PostMapping("/jobs/{name}/resume")
    @Operation(summary = "Let a stored job's schedule go on, from now")
    JobSummary resumeJob(@PathVariable String name) {
        return summary(jobs.setPaused(RequestArguments.text(name), false).orElseThrow(() -> noJob(name)));
    }

    @DeleteMapping("/jobs/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a stored job. Its runs and records stay")
    void remove(@PathVariable String name) {
        if (!jobs.remove(name)) throw noJob(name);
    }

    @PostMapping("/checks")
    @Operation(
            summary = "Try a job on one listing and one detail page, storing nothing",
            requestBody =
                    @RequestBody(
                            description = RequestArguments.JOB,
                            content = @Content(mediaType = "application/json", schema = @Schema(type = "object"))))
    CheckReport check(HttpServletRequest request) throws IOException {
        return checks.check(RawRequestBody.whole(request));
    }

    private static RuntimeException noJob(String name) {
        return ApiErrorHandler.notFound("there is no stored job " + name + "; `amble jobs` lists them");
    }

    private static JobSummary summary(StoredJob job) {
        return new JobSummary(job.name(), job.kind(), job.schedule(), job.zone(), job.nextRunAt(), job.paused());
    }
}
