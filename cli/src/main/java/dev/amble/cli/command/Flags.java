package dev.amble.cli.command;

import dev.amble.cli.client.Failure;
import dev.amble.common.job.JobFile;
import dev.amble.common.text.Json;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The user's command-line flags, as job keys. */
record Flags(ObjectNode json) {
    Flags() {
        this(Json.MAPPER.createObjectNode());
    }

    Flags with(String key, @Nullable String value) {
        if (value != null) json.put(key, value);
        return this;
    }

    Flags with(String key, List<String> values) {
        if (!values.isEmpty()) values.forEach(json.putArray(key)::add);
        return this;
    }

    /** The job that these flags alone describe. */
    ObjectNode job(String kind) {
        if (!json.has("seeds")) throw Failure.usage("name a URL, or a file of them with --seeds");
        return JobFile.resolve("", UserFiles.path(""), System::getenv, json.put("kind", kind), Clock.systemUTC());
    }
}
