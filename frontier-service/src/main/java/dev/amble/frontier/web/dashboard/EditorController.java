package dev.amble.frontier.web.dashboard;

import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.JobEditor;
import dev.amble.common.draft.MendReport;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.job.JobText;
import dev.amble.common.text.Json;
import dev.amble.frontier.check.JobChecker;
import dev.amble.frontier.check.JobDrafter;
import dev.amble.frontier.run.Intake;
import dev.amble.frontier.run.RunDocuments;
import dev.amble.frontier.schedule.StoredJobs;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.node.ObjectNode;

/** The steps of writing a job: changing it, trying it, mending it, and then running or storing it. */
@Controller
record EditorController(
        EditorPage page,
        StoredJobs jobs,
        RunDocuments documents,
        Intake intake,
        JobDrafter drafter,
        JobChecker checker,
        Clock clock) {

    /** The keys that a draft's requests need. */
    private static final List<String> OF_THE_SITE =
            List.of("name", "zone", "pace", "multiplier", "session", "headers", "header", "userAgent");

    @GetMapping("/editor")
    ResponseEntity<String> blank() {
        return page.show(
                EditedJob.of("kind: images  # or files, pages, records\nseeds: [https://example.com/gallery]\n"));
    }

    @PostMapping("/editor")
    ResponseEntity<String> step(@RequestParam MultiValueMap<String, String> values) {
        var form = new EditorForm(values);
        EditedJob job = form.job();
        try {
            for (UnaryOperator<EditedJob> edit : form.edits()) job = edit.apply(job);
            String example = form.get("list").isEmpty() ? form.get("example") : form.get("list");
            return example.isEmpty() ? act(form.get("do"), job) : page.show(withExample(job, example));
        } catch (InvalidJobException e) {
            return page.refuse(job, String.valueOf(e.getMessage()));
        }
    }

    /** Proposes selectors for the stored job of this run, or else for the run's own. Nothing is changed until it is saved. */
    @PostMapping("/runs/{id}/mend")
    ResponseEntity<String> mend(@PathVariable String id) {
        RunDocuments.Submitted submitted = documents.of(id);
        EditedJob job = jobs.find(submitted.job().path("name").asString(""))
                .map(EditedJob::of)
                .orElseGet(
                        () -> EditedJob.of(YamlText.document(submitted.job())).noting(submitted.lacks()))
                .fromRun(id);
        try {
            MendReport report = drafter.mend(job.text());
            if (report.problem() != null) return page.refuse(job, "Nothing can be mended: " + report.problem());
            List<MendReport.Part> repairs = report.with(MendReport.Verdict.REPAIRED);
            String note = repairs.isEmpty()
                    ? "No repair was found, so the job is as it was."
                    : "The repairs are written into the job below. They take effect when you save or run it.";
            return page.mended(
                    job.withText(JobEditor.apply(job.text(), repairs)).noting(note), report);
        } catch (InvalidJobException e) {
            return page.refuse(job, String.valueOf(e.getMessage()));
        }
    }

    private ResponseEntity<String> act(String action, EditedJob job) {
        if (action.equals("draft")) return page.show(job.redrafted(draft(job, List.of())));
        Job parsed = JobParser.parse(job.text(), clock);
        return switch (action) {
            case "check" -> page.checked(job, checker.check(job.text()));
            case "run" -> PageLinks.seeRun(intake.submit(Json.write(job.keys())));
            case "replay" ->
                PageLinks.seeRun(intake.submit(
                        Json.write(job.keys().put("replay", job.context().run()).without(List.of("out", "schedule")))));
            case "save" -> PageLinks.seeJob(save(job, parsed));
            case "saveAndRun" -> saveAndRun(job, parsed);
            case "start" -> parsed.schedule() == null ? act("run", job) : saveAndRun(job, parsed);
            default -> page.show(job);
        };
    }

    private ResponseEntity<String> saveAndRun(EditedJob job, Job parsed) {
        String name = save(job, parsed);
        intake.submit(Json.write(Map.of("job", name)));
        return PageLinks.seeJob(name);
    }

    private String save(EditedJob job, Job parsed) {
        String name = parsed.name();
        if (name == null) throw new InvalidJobException("a job needs a name to be saved; give it one");
        if (!name.equals(job.context().stored()) && jobs.find(name).isPresent()) {
            throw new InvalidJobException("a job called " + name
                    + " is saved already; give this one another name, or edit that one under Jobs");
        }
        return jobs.add(job.text()).name();
    }

    private EditedJob withExample(EditedJob job, String example) {
        DraftReport draft = draft(job, List.of(example));
        if (!job.keys().has("fields")) return job.redrafted(draft);
        if (job.hasListOf(draft)) return job.withFieldFor(example, draft);
        if (job.context().samples().isEmpty()) {
            throw new InvalidJobException("\"" + example + "\" was found in another list than this job's, or by another"
                    + " selector; add the field to the job's text, or draft a new job from the first page");
        }
        return job.redrafted(draft).noting("That value is in another list, so the job was drafted anew for it.");
    }

    private DraftReport draft(EditedJob job, List<String> examples) {
        ObjectNode site = job.keys().retain(OF_THE_SITE).put("kind", "pages");
        site.putArray("seeds").add(JobParser.seeds(JobText.of(job.text())).get(0));
        DraftReport draft = drafter.draft(Json.write(site), examples);
        if (draft.yaml() == null) throw new InvalidJobException("No job could be drafted: " + draft.problem());
        return draft;
    }
}
