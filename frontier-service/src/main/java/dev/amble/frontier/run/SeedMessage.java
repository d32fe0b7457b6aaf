package dev.amble.frontier.run;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.text.Json;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The three things that {@code amble.seeds} and {@code POST /api/runs} take: a URL, a job, or a stored job's name. */
record SeedMessage(
        @Nullable String requestId, String text, @Nullable ObjectNode json) {
    private static final int LONGEST_REQUEST_ID = 500;
    private static final Set<String> KEYS_BESIDE_A_NAME = Set.of("job", "seeds", "requestId", "version");

    static SeedMessage of(String message) {
        String text = message.replaceFirst("^\uFEFF", "").strip();
        try {
            if (Json.MAPPER.readTree(text) instanceof ObjectNode json) {
                JsonNode id = json.path("requestId");
                return new SeedMessage(id.isValueNode() && !id.isNull() ? id.asString() : null, text, json);
            }
        } catch (JacksonException notJson) {
            // A bare URL, YAML, or a mistake whose line the job parser will name.
        }
        return new SeedMessage(null, text, null);
    }

    Optional<String> usableRequestId() {
        return Optional.ofNullable(requestId).filter(id -> !id.isBlank() && id.length() <= LONGEST_REQUEST_ID);
    }

    Job job(Function<String, Optional<String>> storedDocuments, Clock clock) {
        if (requestId != null && usableRequestId().isEmpty()) {
            throw new InvalidJobException("requestId must have 1 to " + LONGEST_REQUEST_ID + " characters");
        }
        if (text.isEmpty()) throw new InvalidJobException("the message is empty; send a URL, or a job as JSON");
        if (json != null && json.has("job")) return stored(json, storedDocuments, clock);
        boolean bareUrl = json == null && !text.startsWith("{") && !text.contains("\n");
        return JobParser.parse(
                bareUrl ? Json.write(Map.of("seeds", List.of(text.replaceAll("^\"(.*)\"$", "$1")))) : text, clock);
    }

    private static Job stored(ObjectNode json, Function<String, Optional<String>> documents, Clock clock) {
        for (String key : json.propertyNames()) {
            if (!KEYS_BESIDE_A_NAME.contains(key)) {
                throw new InvalidJobException(
                        "`" + key + "` cannot be given with `job`; only `seeds` and `requestId` can");
            }
        }
        String name = json.path("job").asString("");
        Job job = JobParser.parse(
                documents
                        .apply(name)
                        .orElseThrow(() -> new InvalidJobException(
                                "there is no stored job `" + name + "`; `amble jobs` lists them")),
                clock);
        if (!json.has("seeds")) return job;
        return job.withSeeds(JobParser.parse(Json.write(Map.of("seeds", json.path("seeds"))), clock)
                .seeds());
    }
}
