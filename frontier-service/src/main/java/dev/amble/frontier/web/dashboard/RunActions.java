package dev.amble.frontier.web.dashboard;

import dev.amble.common.cookie.NetscapeCookies;
import dev.amble.common.draft.YamlText;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Recipe;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.Json;
import dev.amble.frontier.retention.RunDeletion;
import dev.amble.frontier.run.Intake;
import dev.amble.frontier.run.RunControl;
import dev.amble.frontier.run.RunDocuments;
import java.util.List;
import java.util.function.Consumer;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import tools.jackson.databind.node.ObjectNode;

/** What can be done to a run, and with its job. */
@Controller
@RequestMapping("/runs/{id}")
record RunActions(RunControl control, RunDeletion deletion, RunDocuments documents, Intake intake, EditorPage editor) {

    @PostMapping("/pause")
    ResponseEntity<String> pause(@PathVariable String id) {
        control.pause(id);
        return PageLinks.seeRun(id);
    }

    @PostMapping("/resume")
    ResponseEntity<String> resume(@PathVariable String id, @RequestParam(defaultValue = "") String cookies) {
        control.resume(id, cookies.isBlank() ? null : NetscapeCookies.requireAny(cookies));
        return PageLinks.seeRun(id);
    }

    @PostMapping("/cancel")
    ResponseEntity<String> cancel(@PathVariable String id) {
        control.cancel(id);
        return PageLinks.seeRun(id);
    }

    @PostMapping("/retry")
    ResponseEntity<String> retry(@PathVariable String id) {
        control.retry(id);
        return PageLinks.seeRun(id);
    }

    @PostMapping("/delete")
    ResponseEntity<String> delete(@PathVariable String id) {
        deletion.delete(new RunDeletion.Choice(id, null, null));
        return PageLinks.see("");
    }

    @PostMapping("/again")
    ResponseEntity<String> again(@PathVariable String id) {
        return start(id, job -> {});
    }

    @PostMapping(path = "/again", params = "group")
    ResponseEntity<String> againWithout(
            @PathVariable String id, @RequestParam Rule.Group group, @RequestParam Recipe.Kind kind) {
        return start(id, RuleSwitch.of(group, kind).orElseThrow(RunActions::noSwitch)::applyTo);
    }

    @PostMapping(path = "/again", params = "url")
    ResponseEntity<String> againWith(@PathVariable String id, @RequestParam String rule, @RequestParam String url) {
        return start(id, RuleSwitch.forUrl(rule, url).orElseThrow(RunActions::noSwitch)::applyTo);
    }

    @PostMapping("/replay")
    ResponseEntity<String> replay(@PathVariable String id) {
        return start(id, job -> job.put("replay", id).remove("out"));
    }

    /** Posted, since a job may hold secrets that the cookie alone must not read. */
    @PostMapping("/edit")
    ResponseEntity<String> edit(@PathVariable String id) {
        RunDocuments.Submitted submitted = documents.of(id);
        return editor.show(
                EditedJob.of(YamlText.document(submitted.job())).fromRun(id).noting(submitted.lacks()));
    }

    /** A job that is no longer whole is shown first. */
    private ResponseEntity<String> start(String id, Consumer<ObjectNode> change) {
        RunDocuments.Submitted submitted = documents.of(id);
        ObjectNode job = submitted.job();
        job.remove(List.of("replay", "schedule"));
        change.accept(job);
        return submitted.lacks() == null
                ? PageLinks.seeRun(intake.submit(Json.write(job)))
                : editor.show(EditedJob.of(YamlText.document(job)).fromRun(id).noting(submitted.lacks()));
    }

    private static RuntimeException noSwitch() {
        return new InvalidJobException("no setting turns that rule off; edit the job instead");
    }
}
