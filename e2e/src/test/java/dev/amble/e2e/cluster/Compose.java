package dev.amble.e2e.cluster;

import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Scratch;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** The compose file as Compose itself reads it. */
record Compose(JsonNode services) {
    static Child.Result config(Path folder, Map<String, String> variables) {
        List<String> command = List.of(
                Machine.program("docker-compose"),
                "--file=" + Installation.ROOT.resolve("docker-compose.yml"),
                "--env-file=" + Scratch.write(folder.resolve("empty.env"), ""),
                "config",
                "--format=json");
        return Child.start(folder, variables, command).finish();
    }

    static Compose read(Path folder, String token, String databasePassword) {
        Map<String, String> variables = Map.of(
                "AMBLE_TOKEN",
                token,
                "DATABASE_PASSWORD",
                databasePassword,
                "STORE_PASSWORD",
                "store-" + UUID.randomUUID(),
                "AMBLE_ALLOW_NET",
                "127.0.0.0/8");
        return new Compose(Json.MAPPER
                .readTree(config(folder, variables).succeeded().out())
                .path("services"));
    }

    Map<String, String> environment(String service) {
        Map<String, String> environment = new HashMap<>();
        services.path(service).path("environment").forEachEntry((name, value) -> {
            if (!value.isNull()) environment.put(name, value.asString());
        });
        return environment;
    }

    List<String> command(String service) {
        return services.path(service)
                .path("command")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
