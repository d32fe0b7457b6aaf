package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.CheckReport;
import dev.amble.common.draft.MendReport;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.text.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Shows a job for editing: its fields with their samples, its text, and what the last step found. */
@Component
record EditorPage(PageTemplates templates) {

    record Field(String name, List<String> samples) {}

    record Model(
            EditedJob job,
            String context,
            String name,
            String schedule,
            @Nullable String siteZone,
            List<Field> fields,
            boolean undrafted,
            @Nullable String mistake,
            @Nullable CheckReport check,
            List<Repair> repairs) {

        boolean hasFields() {
            return !fields.isEmpty();
        }

        boolean hasOtherLists() {
            return !job.context().otherLists().isEmpty();
        }

        boolean hasRepairs() {
            return !repairs.isEmpty();
        }
    }

    record Repair(MendReport.Part part) {
        String name() {
            return String.join(".", part.path());
        }

        String word() {
            return part.verdict() == MendReport.Verdict.REFUSED ? "not repaired" : NumberFormats.of(part.verdict());
        }

        String tone() {
            return switch (part.verdict()) {
                case WORKS -> "ok";
                case REPAIRED -> "running";
                case REFUSED -> "failed";
                case UNTESTED -> "";
            };
        }

        @Nullable
        String replacement() {
            return part.keys().get("select");
        }

        List<MendReport.Values> values() {
            return part.verdict() == MendReport.Verdict.WORKS ? List.of() : part.values();
        }
    }

    ResponseEntity<String> show(EditedJob job) {
        return page(job, null, null, List.of());
    }

    ResponseEntity<String> refuse(EditedJob job, String mistake) {
        return page(job, mistake, null, List.of());
    }

    ResponseEntity<String> checked(EditedJob job, CheckReport check) {
        return page(job, null, check, List.of());
    }

    ResponseEntity<String> mended(EditedJob job, MendReport report) {
        return page(job, null, null, report.parts().stream().map(Repair::new).toList());
    }

    private ResponseEntity<String> page(
            EditedJob job, @Nullable String mistake, @Nullable CheckReport check, List<Repair> repairs) {
        JsonNode keys = readable(job);
        List<Field> fields = keys.path("fields").propertyNames().stream()
                .map(name -> new Field(
                        name,
                        job.context().samples().stream()
                                .map(sample -> ItemsView.cell(sample.path(name)).text())
                                .filter(text -> !text.isEmpty())
                                .toList()))
                .toList();
        var model = new Model(
                job,
                Json.write(job.context()),
                keys.path("name").asString(""),
                keys.path("schedule").asString(""),
                keys.path("zone").asString(""),
                fields,
                fields.isEmpty() && keys.path("kind").asString("").equals("records"),
                mistake,
                check,
                repairs);
        return templates.page(
                mistake == null ? ResponseEntity.ok() : ResponseEntity.badRequest(),
                NavTab.JOBS,
                "Edit a job",
                "editor",
                model);
    }

    private static JsonNode readable(EditedJob job) {
        try {
            return job.keys();
        } catch (InvalidJobException shownAsTheMistake) {
            return Json.MAPPER.missingNode();
        }
    }
}
