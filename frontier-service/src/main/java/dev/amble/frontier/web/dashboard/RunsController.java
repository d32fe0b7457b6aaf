package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.job.InvalidJobException;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.Waits;
import dev.amble.frontier.run.Intake;
import dev.amble.frontier.run.RunControl;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The list of runs, and the forms that start and stop them. */
@Controller
final class RunsController {
    private static final int PAGE = 25;

    private final PageTemplates templates;
    private final History history;
    private final Waits waits;
    private final Intake intake;
    private final RunControl control;

    RunsController(PageTemplates templates, History history, Waits waits, Intake intake, RunControl control) {
        this.templates = templates;
        this.history = history;
        this.waits = waits;
        this.intake = intake;
        this.control = control;
    }

    private record Model(StartForm form, @Nullable String mistake, List<RunView> runs, PagedRows<RunSummary> paging) {}

    @GetMapping({"/", "/runs", "/start"})
    ResponseEntity<String> runs(@RequestParam(name = "runs", required = false) @Nullable String after) {
        return templates.page(NavTab.RUNS, model(StartForm.EMPTY, null, after));
    }

    @PostMapping("/start")
    ResponseEntity<String> start(@ModelAttribute StartForm form) {
        try {
            return show(intake.submit(form.document()));
        } catch (InvalidJobException e) {
            return templates.page(
                    ResponseEntity.badRequest(), NavTab.RUNS, "Runs", "runs", model(form, e.getMessage(), null));
        }
    }

    @PostMapping("/runs/{id}/pause")
    ResponseEntity<String> pause(@PathVariable String id) {
        control.pause(id);
        return show(id);
    }

    @PostMapping("/runs/{id}/resume")
    ResponseEntity<String> resume(@PathVariable String id) {
        control.resume(id, null);
        return show(id);
    }

    @PostMapping("/runs/{id}/cancel")
    ResponseEntity<String> cancel(@PathVariable String id) {
        control.cancel(id);
        return show(id);
    }

    private Model model(StartForm form, @Nullable String mistake, @Nullable String after) {
        Page<RunSummary> page = history.runs(null, after, PAGE);
        List<RunView> runs =
                page.rows().stream().map(waits::progress).map(RunView::of).toList();
        return new Model(form, mistake, runs, PagedRows.of(page, after == null, "runs"));
    }

    private static ResponseEntity<String> show(String run) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .header(HttpHeaders.LOCATION, "/runs/" + run)
                .build();
    }
}
