package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Recipe;
import dev.amble.common.text.Json;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.Waits;
import dev.amble.frontier.retention.RunDeletion;
import dev.amble.frontier.run.Intake;
import dev.amble.frontier.schedule.StoredJobs;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

/** Stored jobs, and all that the runs of one name have collected. */
@Controller
record JobsController(
        PageTemplates templates,
        DashboardQueries queries,
        StoredJobs jobs,
        History history,
        Waits waits,
        Intake intake,
        RunDeletion deletion,
        AlertLists alerts,
        ItemFinder finder,
        EditorPage editor) {
    private static final int ROWS = 50;
    private static final int RUNS_CHARTED = 30;
    private static final int RUNS_LISTED = 5;

    /** @param stored null for a name that has runs but no stored job */
    private record Model(
            String name,
            String href,
            DashboardQueries.@Nullable JobRow stored,
            @Nullable Downloads downloads,
            List<AlertLists.Alert> alerts,
            @Nullable RunChart chart,
            List<RunView> runs,
            PagedRows<RunSummary> paging,
            @Nullable ItemsView collected) {}

    @GetMapping({"/jobs", "/schedules"})
    ResponseEntity<String> list(@RequestParam(name = "jobs", defaultValue = "") String after) {
        return templates.page(NavTab.JOBS, PagedRows.of(queries.jobs(after, ROWS), after.isEmpty(), "jobs"));
    }

    @GetMapping("/jobs/{name}")
    ResponseEntity<String> show(
            @PathVariable String name,
            @ModelAttribute ItemSearch search,
            @RequestParam(name = "runs", required = false) @Nullable String after) {
        DashboardQueries.JobRow stored = queries.job(name).orElse(null);
        List<RunSummary> latest = history.runs(name, after, RUNS_CHARTED).rows();
        if (stored == null && latest.isEmpty()) throw noJob(name);
        Page<RunSummary> listed = Page.of(latest, RUNS_LISTED, RunSummary::run, run -> run);
        Recipe.Kind kind = latest.stream()
                .map(RunSummary::kind)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        String href = "jobs/" + PageLinks.segment(name);
        var model = new Model(
                name,
                href,
                stored,
                kind == null ? null : Downloads.of(href, kind),
                alerts.openOfJob(name),
                latest.isEmpty() ? null : RunChart.of(latest, RUNS_CHARTED),
                listed.rows().stream().map(waits::progress).map(RunView::of).toList(),
                PagedRows.of(listed, after == null, "runs"),
                kind == Recipe.Kind.RECORDS ? finder.ofJob(name, search) : null);
        return templates.page(ResponseEntity.ok(), NavTab.JOBS, name, "job", model);
    }

    @PostMapping("/jobs/{name}/run")
    ResponseEntity<String> run(@PathVariable String name) {
        intake.submit(Json.write(Map.of("job", name)));
        return PageLinks.seeJob(name);
    }

    @PostMapping("/jobs/{name}/{move:pause|resume}")
    ResponseEntity<String> move(@PathVariable String name, @PathVariable String move) {
        if (jobs.setPaused(name, move.equals("pause")).isEmpty()) throw noJob(name);
        return PageLinks.seeJob(name);
    }

    /** Posted, since a job may hold secrets that the cookie alone must not read. */
    @PostMapping("/jobs/{name}/edit")
    ResponseEntity<String> edit(@PathVariable String name) {
        return editor.show(EditedJob.of(jobs.find(name).orElseThrow(() -> noJob(name))));
    }

    @PostMapping("/jobs/{name}/remove")
    ResponseEntity<String> remove(@PathVariable String name) {
        jobs.remove(name);
        return PageLinks.see("jobs");
    }

    @PostMapping("/jobs/{name}/delete-runs")
    ResponseEntity<String> deleteRuns(@PathVariable String name) {
        deletion.delete(new RunDeletion.Choice(null, name, null));
        return PageLinks.see("jobs");
    }

    private static RuntimeException noJob(String name) {
        return new ResponseStatusException(HttpStatus.NOT_FOUND, "There is no job called " + name + ".");
    }
}
