package dev.amble.e2e.records;

import dev.amble.common.api.RunSummary;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The files of {@code examples/}, aimed at a fixture site and made quick. */
final class Examples {
    private Examples() {}

    /** A copy in a folder of its own, under the job name {@code name}. */
    static Path copy(String example, String name, Site site) {
        String job = Scratch.read(Installation.ROOT.resolve("examples/" + example + ".yaml"))
                .replaceFirst("(?m)^name: .*", "name: " + name)
                .replaceFirst("https://\\w+\\.example\\.com", site.url(""))
                .replaceFirst("cooldown: \\w+", "cooldown: 2s");
        return Scratch.write(Installation.shared().folder().resolve(name + "/job.yaml"), job);
    }

    static RunSummary run(Path job) {
        return Installation.shared().run("run", job, "--multiplier", 0.5);
    }

    /** The stored records of one list of a job. */
    static List<JsonNode> records(String job, String list) {
        return Installation.shared()
                .sql()
                .sql("select fields::text from history.records where job = ? and list = ?")
                .params(job, list)
                .query((row, n) -> Json.MAPPER.readTree(row.getString(1)))
                .list();
    }
}
