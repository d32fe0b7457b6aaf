package dev.amble.common.job;

import dev.amble.common.job.document.JobReader;
import dev.amble.common.job.document.Syntax;
import java.time.Clock;
import java.util.List;

/** Reads a self-contained job, in YAML or JSON. Servers call it, so it touches neither files nor the environment. */
public final class JobParser {
    private JobParser() {}

    /** Throws {@link InvalidJobException} at the first mistake. */
    public static Job parse(String document, Clock clock) {
        return JobReader.read(Syntax.parse(document), clock);
    }

    public static Job parse(JobText document, Clock clock) {
        return JobReader.read(Syntax.parse(document), clock);
    }

    /** The document's seeds alone, checked. */
    public static List<String> seeds(JobText document) {
        return JobReader.seeds(Syntax.parse(document));
    }
}
