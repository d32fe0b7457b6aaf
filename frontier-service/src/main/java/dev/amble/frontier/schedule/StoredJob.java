package dev.amble.frontier.schedule;

import dev.amble.common.Internal;
import dev.amble.common.job.Job;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A job that the frontier keeps, to run by its name or its schedule. Its document is secret. */
@Entity
@Table(name = "job")
public class StoredJob {
    @Id
    private String name = "";

    private String kind = "";
    private String document = "";
    private @Nullable String schedule;
    private String zone = "";
    private @Nullable Instant nextRunAt;
    private boolean paused;

    protected StoredJob() {}

    StoredJob(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public String kind() {
        return kind;
    }

    public @Nullable String schedule() {
        return schedule;
    }

    public String zone() {
        return zone;
    }

    public @Nullable Instant nextRunAt() {
        return nextRunAt;
    }

    @Internal
    public boolean paused() {
        return paused;
    }

    /** With its secrets. */
    @Internal
    public String document() {
        return document;
    }

    /** The runs that a pause misses are not made up for. */
    void setPaused(boolean wanted, Instant now) {
        if (paused == wanted) return;
        paused = wanted;
        planNextRun(now);
    }

    /** An overdue run stays due, unless the schedule itself has changed. */
    void redefine(Job job, String text, Instant now) {
        boolean sameTimes = Objects.equals(schedule, job.schedule())
                && zone.equals(job.zone().getId());
        kind = job.recipe().kind().name().toLowerCase(Locale.ROOT);
        document = text;
        schedule = job.schedule();
        zone = job.zone().getId();
        if (!sameTimes) planNextRun(now);
    }

    /** From now and not from the last due time, so that however many runs were missed, one makes up for them. */
    void planNextRun(Instant now) {
        nextRunAt = schedule == null || paused
                ? null
                : new Cron(schedule, ZoneId.of(zone)).after(now).orElse(null);
    }
}
