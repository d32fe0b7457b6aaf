package dev.amble.frontier.doctor;

import dev.amble.common.api.Diagnosis.Check;
import dev.amble.frontier.db.Db;
import java.util.List;

/** Each partition has a fetcher, and no fetcher waits for something to be repaired. */
record LeaseCheck(Db db, int partitions) implements HealthCheck {
    private record Held(int leases, int fetchers) {}

    @Override
    public Check run() {
        Held held = db.sql("select count(*), count(distinct owner) from lease where expires_at > now()")
                .query((row, n) -> new Held(row.getInt(1), row.getInt(2)))
                .single();
        String state =
                "%d of %d partitions are leased; fetchers: %d".formatted(held.leases(), partitions, held.fetchers());
        if (held.leases() < partitions) {
            return Check.failed(
                    name(),
                    state,
                    "Start a fetcher. If one runs, ask again in 15 s, as it may be taking over; then see its log.");
        }
        List<String> faults = db.sql(
                        "select replica || ' is waiting for ' || waiting_for from live_fault where partitions is not null")
                .query((row, n) -> row.getString(1))
                .list();
        return faults.isEmpty()
                ? Check.ok(name(), state)
                : Check.failed(name(), String.join("; ", faults), "Repair that. Its hosts then go on by themselves.");
    }

    @Override
    public String name() {
        return "leases";
    }

    @Override
    public String remedy() {
        return "Leases are kept in Postgres, so repair that first.";
    }
}
