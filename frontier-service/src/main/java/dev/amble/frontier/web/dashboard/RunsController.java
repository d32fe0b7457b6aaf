package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.JobParser;
import dev.amble.common.text.Json;
import dev.amble.frontier.check.JobDrafter;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.Waits;
import dev.amble.frontier.run.Intake;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The list of runs, and the form that starts one. */
@Controller
record RunsController(
        PageTemplates templates,
        History history,
        Waits waits,
        Intake intake,
        JobDrafter drafter,
        EditorPage editor,
        Clock clock) {
    private static final int PAGE = 25;

    private record Model(StartForm form, @Nullable String mistake, List<RunView> runs, PagedRows<RunSummary> paging) {}

    @GetMapping({"/", "/runs", "/start"})
    ResponseEntity<String> runs(@RequestParam(name = "runs", required = false) @Nullable String after) {
        return templates.page(NavTab.RUNS, model(StartForm.EMPTY, null, after));
    }

    /** @param edit whether to show the job before it runs, as a records job always is */
    @PostMapping("/start")
    ResponseEntity<String> start(@ModelAttribute StartForm form, @RequestParam(defaultValue = "false") boolean edit) {
        try {
            String job = Json.write(form.job());
            JobParser.parse(job, clock);
            if (form.records()) return draft(form);
            return edit
                    ? editor.show(EditedJob.of(YamlText.document(form.job())))
                    : PageLinks.seeRun(intake.submit(job));
        } catch (InvalidJobException e) {
            return refuse(form, StartForm.mistakeIn(e));
        }
    }

    /** Without a draft the editor opens too, since an example or a session may help. */
    private ResponseEntity<String> draft(StartForm form) {
        DraftReport draft = drafter.draft(Json.write(form.job().without("limit")), List.of());
        EditedJob job = EditedJob.of(YamlText.document(form.job().put("kind", "records")));
        return draft.yaml() == null
                ? editor.refuse(job, "No job could be drafted: " + draft.problem())
                : editor.show(job.redrafted(draft));
    }

    private ResponseEntity<String> refuse(StartForm form, String mistake) {
        return templates.page(ResponseEntity.badRequest(), NavTab.RUNS, "Runs", "runs", model(form, mistake, null));
    }

    private Model model(StartForm form, @Nullable String mistake, @Nullable String after) {
        Page<RunSummary> page = history.runs(null, after, PAGE);
        List<RunView> runs =
                page.rows().stream().map(waits::progress).map(RunView::of).toList();
        return new Model(form, mistake, runs, PagedRows.of(page, after == null, "runs"));
    }
}
