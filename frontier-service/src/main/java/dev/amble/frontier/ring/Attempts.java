package dev.amble.frontier.ring;

import static java.util.Objects.requireNonNull;

import dev.amble.common.message.Attempt;
import dev.amble.frontier.db.Db;
import dev.amble.frontier.unit.Unit;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** The record of every request, and of the time that the browser spent. */
@Component
public final class Attempts {
    private final Db db;

    Attempts(Db db) {
        this.db = db;
    }

    public enum Phase {
        SCROLL,
        REVEAL
    }

    record Made(Unit unit, Attempt attempt, boolean revealing) {}

    /** Counts each attempt in its unit once, however often it is reported. */
    void record(List<Made> attempts) {
        if (attempts.isEmpty()) return;
        Map<UUID, Unit> units = new HashMap<>();
        attempts.forEach(made -> units.put(made.attempt().id(), made.unit()));
        db.rows(
                        """
                insert into attempt (id, run_id, unit_id, host, url, tier, revealing, started_at, wait_ms, duration_ms, status, bytes, error, replica)
                select * from unnest(?::uuid[], ?::text[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::boolean[], ?::timestamptz[],
                    ?::bigint[], ?::bigint[], ?::int[], ?::bigint[], ?::text[], ?::text[])
                on conflict do nothing returning id
                """,
                        attempts,
                        made -> made.attempt().id(),
                        made -> made.unit().run(),
                        made -> made.unit().id(),
                        made -> made.attempt().url().host(),
                        made -> made.attempt().url(),
                        made -> made.attempt().tier(),
                        Made::revealing,
                        made -> made.attempt().startedAt(),
                        made -> made.attempt().waitMillis(),
                        made -> made.attempt().durationMillis(),
                        made -> made.attempt().status() == 0
                                ? null
                                : made.attempt().status(),
                        made -> made.attempt().bytes(),
                        made -> made.attempt().error(),
                        made -> made.attempt().replica())
                .query(row -> {
                    requireNonNull(units.get(row.getObject(1, UUID.class))).tally().requests++;
                });
    }

    void span(long unit, Phase phase, Instant from, Instant until) {
        if (!until.isAfter(from)) return;
        db.sql("insert into browser_span values (?, ?, tstzrange(?, ?))", unit, phase, from, until)
                .update();
    }
}
