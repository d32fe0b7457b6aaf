package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.document.Retyping;
import dev.amble.common.text.Json;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.springframework.util.MultiValueMap;

/** The editor's form as it was sent. A control changes the job only if the user changed it, so edits to the text hold too. */
record EditorForm(MultiValueMap<String, String> values) {

    String get(String name) {
        return requireNonNullElse(values.getFirst(name), "").strip();
    }

    EditedJob job() {
        String text = requireNonNullElse(values.getFirst("job"), "")
                .replace("\r\n", "\n")
                .replace("\0", "");
        EditedJob typed = EditedJob.of(text.stripLeading().startsWith("{") ? text : Retyping.of(text));
        return get("context").isEmpty()
                ? typed
                : new EditedJob(typed.text(), Json.read(get("context"), EditedJob.Context.class), List.of());
    }

    /** In the order in which they are made, so that those before a mistake are kept. */
    List<UnaryOperator<EditedJob>> edits() {
        List<UnaryOperator<EditedJob>> edits = new ArrayList<>();
        for (String key : List.of("schedule", "name")) {
            if (!get(key).equals(get(key + "Was"))) edits.add(job -> job.withKey(key, get(key)));
        }
        if (ZoneId.getAvailableZoneIds().contains(get("zone"))) {
            edits.add(job ->
                    job.keys().has("schedule") && !job.keys().has("zone") ? job.withKey("zone", get("zone")) : job);
        }
        if (!get("cookies").isEmpty()) edits.add(job -> job.withCookies(requireNonNull(values.getFirst("cookies"))));
        if (!get("drop").isEmpty()) edits.add(job -> job.withoutField(get("drop")));
        List<String> fields = values.getOrDefault("field", List.of());
        List<String> names = values.getOrDefault("fieldName", List.of());
        IntStream.range(0, Math.min(fields.size(), names.size()))
                .filter(n -> !fields.get(n).equals(names.get(n)))
                .forEach(n -> edits.add(
                        job -> job.withFieldRenamed(fields.get(n), names.get(n).strip())));
        return edits;
    }
}
