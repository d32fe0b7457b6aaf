package dev.amble.common.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.document.Retyping;
import dev.amble.common.text.Json;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import tools.jackson.databind.node.ObjectNode;

/** A job is refused in one line, or means the same to the server as to the command, and survives being stored. */
public final class JobFuzzer {
    private static final Clock CLOCK = Clock.fixed(Instant.EPOCH, ZoneOffset.UTC);

    private JobFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String text = new String(data, UTF_8);
        ObjectNode posted;
        try {
            // A server's reading comes first: it refuses a job that names a file, so none is opened.
            JobParser.parse(Retyping.of(text), CLOCK);
            posted = JobFile.resolve(text, Path.of("/"), name -> "1", Json.MAPPER.createObjectNode(), CLOCK);
        } catch (InvalidJobException mistake) {
            assertThat(mistake.getMessage()).isNotBlank().doesNotContain("\n");
            return;
        }
        Job job = JobParser.parse(Json.write(posted), CLOCK);
        assertThat(Json.read(Json.write(job), Job.class)).isEqualTo(job);
    }
}
