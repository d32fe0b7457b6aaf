package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What a test reads back from an out folder. */
final class Folders {
    private Folders() {}

    static List<JsonNode> manifest(Path folder) {
        return Scratch.read(folder.resolve("manifest.jsonl"))
                .lines()
                .map(Json.MAPPER::readTree)
                .toList();
    }

    /** The folder holds that many files beside its manifest, each with its line and its bytes. */
    static void assertWhole(Path folder, int files) throws IOException {
        assertThat(Scratch.filesIn(folder)).hasSize(files + 1);
        assertThat(manifest(folder))
                .hasSize(files)
                .map(line -> line.get("file"))
                .doesNotHaveDuplicates();
        for (JsonNode line : manifest(folder)) {
            assertThat(folder.resolve(line.get("file").asString()))
                    .hasDigest("SHA-256", line.get("sha256").asString());
        }
    }
}
