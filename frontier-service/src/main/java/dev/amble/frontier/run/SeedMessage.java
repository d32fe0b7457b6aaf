package dev.amble.frontier.run;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.job.Job;
import dev.amble.common.job.JobParser;
import dev.amble.common.job.JobText;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/**
 * The three things that {@code amble.seeds} and {@code POST /api/runs} take: a URL, a job, or a stored job's name.
 *
 * @param storedName what {@code job} holds
 * @param otherKey the first key that cannot stand beside {@code job}
 */
record SeedMessage(
        JobText text,
        @Nullable String requestId,
        @Nullable String storedName,
        @Nullable String otherKey,
        boolean hasSeeds) {
    private static final int LONGEST_REQUEST_ID = 500;

    /** A parser that skips long strings without holding them in memory. */
    private static final JsonMapper SKIMMER = new JsonMapper(JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(1 << 20).build())
            .build());

    /** Reads only the top-level keys, so that the refusal of an invalid job can still carry its request id. */
    static SeedMessage of(JobText text) {
        try (Reader reader = text.read();
                JsonParser json = SKIMMER.createParser(reader)) {
            if (json.nextToken() == JsonToken.START_OBJECT) return skim(text, json);
        } catch (JacksonException notJson) {
            // A bare URL, YAML, or a mistake whose line the job parser will name.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SeedMessage(text, null, null, null, false);
    }

    private static SeedMessage skim(JobText text, JsonParser json) {
        String requestId = null;
        String name = null;
        String other = null;
        boolean seeds = false;
        for (String key; (key = json.nextName()) != null; json.skipChildren()) {
            json.nextToken();
            switch (key) {
                case "requestId" -> requestId = json.getValueAsString();
                case "job" -> name = json.getValueAsString("");
                case "seeds" -> seeds = true;
                case "version" -> {}
                default -> other = other == null ? key : other;
            }
        }
        return new SeedMessage(text, requestId, name, other, seeds);
    }

    Optional<String> usableRequestId() {
        return Optional.ofNullable(requestId).filter(id -> !id.isBlank() && id.length() <= LONGEST_REQUEST_ID);
    }

    Job job(Function<String, Optional<String>> storedDocuments, Clock clock) {
        if (requestId != null && usableRequestId().isEmpty()) {
            throw new InvalidJobException("requestId must have 1 to " + LONGEST_REQUEST_ID + " characters");
        }
        if (storedName != null) return stored(storedName, storedDocuments, clock);
        String head = text.head().strip();
        if (head.isEmpty()) throw new InvalidJobException("the message is empty; send a URL, or a job as JSON");
        if (isDocument(head)) return JobParser.parse(text, clock);
        return JobParser.parse(Json.write(Map.of("seeds", List.of(head.replaceAll("^\"(.*)\"$", "$1")))), clock);
    }

    /** The job's keys as they were written. Null if they are too long to hold. */
    @Nullable
    String document(Function<String, Optional<String>> storedDocuments) {
        if (storedName != null) return storedDocuments.apply(storedName).orElse(null);
        String head = text.head();
        if (!isDocument(head.strip())) return "{}";
        return head.length() < 8 * WebUrl.LONGEST ? head : null;
    }

    private static boolean isDocument(String head) {
        return head.startsWith("{") || head.contains("\n") || head.startsWith("seeds: ");
    }

    private Job stored(String name, Function<String, Optional<String>> documents, Clock clock) {
        if (otherKey != null) {
            throw new InvalidJobException(
                    shown(otherKey) + " cannot be given with `job`; only `seeds` and `requestId` can");
        }
        String document = documents
                .apply(name)
                .orElseThrow(() ->
                        new InvalidJobException("there is no stored job " + shown(name) + "; `amble jobs` lists them"));
        Job job = JobParser.parse(document, clock);
        return hasSeeds ? job.withSeeds(JobParser.seeds(text)) : job;
    }

    /** Shortened, since it goes into a result that must fit in a message. */
    private static String shown(String word) {
        return "`" + word.substring(0, Math.min(word.length(), 100)) + "`";
    }
}
