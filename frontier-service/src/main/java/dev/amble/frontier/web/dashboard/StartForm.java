package dev.amble.frontier.web.dashboard;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.text.Json;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What was typed to start a run: a few addresses, or else a whole job. It is shown again beside a mistake. */
record StartForm(
        @Nullable String seeds,
        @Nullable String kind,
        @Nullable String limit,
        @Nullable String job) {
    static final StartForm EMPTY = new StartForm(null, null, null, null);

    boolean pages() {
        return "pages".equals(kind);
    }

    String document() {
        if (job != null) return job;
        ObjectNode document = Json.MAPPER.createObjectNode().put("kind", pages() ? "pages" : "images");
        Stream.of(requireNonNullElse(seeds, "").split("\\s+"))
                .filter(seed -> !seed.isEmpty())
                .forEach(document.putArray("seeds")::add);
        if (limit != null && !limit.isBlank()) document.put("limit", limit.strip());
        return Json.write(document);
    }
}
