package dev.amble.frontier.run;

import dev.amble.common.Internal;
import dev.amble.common.job.Job;
import dev.amble.common.job.document.Syntax;
import dev.amble.common.text.Json;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.db.Db;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Keeps each run's job as it was submitted, so that the run can be repeated. Secrets stay in their own tables. */
@Component
@Internal
public final class RunDocuments {
    private static final int MOST_SEEDS = 1000;
    private static final int LONGEST = 256 << 10;

    /** They belong to one request, or to the command that made it. */
    private static final List<String> NOT_REPEATED = List.of("requestId", "version", "timing", "detach", "json");

    private final Db db;
    private final Alerts alerts;

    RunDocuments(Db db, Alerts alerts) {
        this.db = db;
        this.alerts = alerts;
    }

    /**
     * @param job with any headers and cookies that are still kept
     * @param lacks what the run's own job had and this one may not, as a sentence
     */
    public record Submitted(ObjectNode job, @Nullable String lacks) {}

    private record Row(
            @Nullable String document,
            boolean hadHeaders,
            boolean hadCookies,
            @Nullable String headers,
            @Nullable String cookies,
            @Nullable String spec) {}

    /** Call it in the transaction that makes the run. */
    void keep(String run, String document, Job job) {
        if (job.schedule() != null && !isScheduled(job)) {
            alerts.note(
                    run,
                    "this ran the job once. Its schedule starts runs only when the job is stored: `amble jobs add`");
        }
        if (document.length() > LONGEST || job.seeds().size() > MOST_SEEDS) return;
        var kept = (ObjectNode) Syntax.parse(document).json();
        kept.remove(NOT_REPEATED).remove(List.of("header", "headers"));
        if (kept.get("session") instanceof ObjectNode session) session.remove("cookieText");
        job.seeds().forEach(kept.putArray("seeds")::add);
        db.sql(
                        "insert into run_document values (?, ?, ?, ?)",
                        run,
                        Json.write(kept),
                        !job.access().headers().isEmpty(),
                        job.access().cookies() != null)
                .update();
    }

    public Submitted of(String run) {
        Row row = db.sql("""
                select d.document, d.had_headers is true as had_headers, d.had_cookies is true as had_cookies,
                       nullif(a.headers, '{}')::text as headers, s.cookies, r.spec::text
                from run r left join run_document d on d.run_id = r.id left join run_access a on a.run_id = r.id
                left join session s on s.jar = a.jar
                where r.id = ? and not r.checking""", run).query(Row.class).optional().orElseThrow(() -> new NoSuchRunException(run));
        if (row.document() == null) return outline(run, row.spec());
        var job = (ObjectNode) Json.MAPPER.readTree(row.document());
        if (row.headers() != null) job.set("headers", Json.MAPPER.readTree(row.headers()));
        if (row.hadCookies() && row.cookies() != null) {
            job.withObjectProperty("session").put("cookieText", row.cookies());
        }
        boolean lost = (row.hadHeaders() && row.headers() == null) || (row.hadCookies() && row.cookies() == null);
        return new Submitted(
                job, lost ? "The headers and cookies of this run are no longer kept. Add them again." : null);
    }

    private boolean isScheduled(Job job) {
        return db.sql("select exists (select from job where name = ? and schedule = ?)", job.name(), job.schedule())
                .query(Boolean.class)
                .single();
    }

    /** For a run of an earlier release, and for a job that was too large to keep. */
    private Submitted outline(String run, @Nullable String spec) {
        if (spec == null) throw new IllegalMoveException("run " + run + " was refused, so it has no job to repeat");
        Job job = Json.read(spec, Job.class);
        ObjectNode outline = Json.MAPPER.createObjectNode();
        if (job.name() != null) outline.put("name", job.name());
        outline.put("kind", job.recipe().kind().name().toLowerCase(Locale.ROOT));
        if (job.scope().limit() != null) outline.put("limit", job.scope().limit());
        db.sql("select seed from unit where run_id = ? order by id limit ?", run, MOST_SEEDS)
                .query(String.class)
                .list()
                .forEach(outline.putArray("seeds")::add);
        return new Submitted(
                outline,
                "This run's job was not kept whole. Here are its kind, its limit and up to 1,000 of its addresses;"
                        + " add any other settings again.");
    }
}
