package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.text.Json;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * What was typed to start a run. It is shown again beside a mistake.
 *
 * @param zone the browser's
 */
record StartForm(
        @Nullable String seeds,
        @Nullable String kind,
        @Nullable String limit,
        @Nullable String zone) {
    static final StartForm EMPTY = new StartForm(null, null, null, null);

    record Choice(String value, String label, String hint, boolean chosen) {}

    List<Choice> kinds() {
        return List.of(
                choice("images", "Pictures", "at their full size"),
                choice("files", "Files", "documents, audio, video"),
                choice("pages", "Pages", "a copy of the site"),
                choice("records", "Records", "a list as a spreadsheet"));
    }

    boolean records() {
        return "records".equals(kind);
    }

    /** A records job has no selectors yet, and is drafted from one for pages. */
    ObjectNode job() {
        ObjectNode job =
                Json.MAPPER.createObjectNode().put("kind", records() ? "pages" : requireNonNullElse(kind, "images"));
        Stream.of(requireNonNullElse(seeds, "").split("(?U)\\s+"))
                .filter(seed -> !seed.isEmpty())
                .forEach(job.putArray("seeds")::add);
        if (limit != null && !limit.isBlank()) job.put("limit", limit.strip());
        if (zone != null && ZoneId.getAvailableZoneIds().contains(zone)) job.put("zone", zone);
        return job;
    }

    /** The user wrote no job, so its lines and its key for the address mean nothing to them. */
    static String mistakeIn(InvalidJobException refusal) {
        return String.valueOf(refusal.getMessage()).replaceFirst("^line \\d+: (seeds: )?", "");
    }

    private Choice choice(String value, String label, String hint) {
        return new Choice(value, label, hint, value.equals(requireNonNullElse(kind, "images")));
    }
}
