package dev.amble.frontier.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.amble.common.job.Job;
import dev.amble.common.text.Digests;
import dev.amble.frontier.alert.Alerts;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.unit.RunSeeds;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells a request that was sent twice from another request that carries the same id by mistake. */
@Component
final class ReusedRequestIds {
    private final Db db;
    private final Alerts alerts;

    /** {@code kind} is null for a request that was refused. */
    private record First(@Nullable String kind, @Nullable String job, Instant startedAt, byte[] seeds) {}

    ReusedRequestIds(Db db, Alerts alerts) {
        this.db = db;
        this.alerts = alerts;
    }

    /** Returns a warning if the job is not the one that made the run, and notes it on the run. */
    Optional<String> check(String run, Job again) {
        Optional<String> warning = difference(first(run), again)
                .map(what -> ("a later request had the requestId of run %s, but it differs (%s), and started"
                                + " nothing; send it with a requestId of its own")
                        .formatted(run, what));
        warning.ifPresent(text -> alerts.note(run, text));
        return warning;
    }

    private static Optional<String> difference(First first, Job again) {
        if (first.kind() == null) return Optional.of("the first was refused");
        if (!MessageDigest.isEqual(first.seeds(), digest(RunSeeds.of(again, first.startedAt())))) {
            return Optional.of("other seeds");
        }
        String kind = again.recipe().kind().name().toLowerCase(Locale.ROOT);
        if (!kind.equals(first.kind())) return Optional.of("another kind");
        return Objects.equals(first.job(), again.name()) ? Optional.empty() : Optional.of("another job");
    }

    private First first(String run) {
        return db.sql("""
                        select kind, job, started_at, (
                            select sha256(coalesce(string_agg(sha256(convert_to(seed, 'UTF8')), '' order by id), ''))
                            from unit where run_id = r.id) as seeds
                        from run r where id = ?""", run)
                .query((row, n) -> new First(
                        row.getString("kind"),
                        row.getString("job"),
                        requireNonNull(Db.instant(row, "started_at")),
                        row.getBytes("seeds")))
                .single();
    }

    private static byte[] digest(RunSeeds seeds) {
        MessageDigest all = Digests.sha256();
        MessageDigest one = Digests.sha256();
        seeds.urls().forEach(url -> all.update(one.digest(url.getBytes(UTF_8))));
        return all.digest();
    }
}
