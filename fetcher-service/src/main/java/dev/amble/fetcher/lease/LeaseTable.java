package dev.amble.fetcher.lease;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores leases in Postgres. Each operation is one autocommit statement, so a frozen process holds no row lock. */
public final class LeaseTable implements LeaseStore {
    private final JdbcClient jdbc;
    private final String owner;

    /** {@code owner} must name this process alone, and not its successor after a restart. */
    public LeaseTable(JdbcClient jdbc, String owner) {
        this.jdbc = jdbc;
        this.owner = owner;
    }

    @Override
    public Map<Integer, Long> acquire(Set<Integer> partitions, Duration term) {
        Map<Integer, Long> epochs = new HashMap<>();
        jdbc.sql("""
                insert into lease (partition, epoch, owner, acquired_at, expires_at)
                select partition, nextval('lease_epoch'), :owner, now(), now() + :millis * interval '1 ms'
                from unnest(cast(:partitions as integer[])) as partition order by partition
                on conflict (partition) do update
                set epoch = excluded.epoch, owner = excluded.owner,
                    acquired_at = excluded.acquired_at, expires_at = excluded.expires_at
                where (lease.expires_at <= now() or lease.owner = :owner) and lease.epoch < excluded.epoch
                returning partition, epoch""")
                .param("owner", owner)
                .param("millis", term.toMillis())
                .param("partitions", partitions.toArray(Integer[]::new))
                .query(row -> {
                    epochs.put(row.getInt("partition"), row.getLong("epoch"));
                });
        return epochs;
    }

    @Override
    public Set<Long> renew(Set<Long> epochs, Duration term) {
        return Set.copyOf(jdbc.sql("""
                update lease set expires_at = now() + :millis * interval '1 ms'
                where epoch in (:epochs) and expires_at > clock_timestamp()
                returning epoch""")
                .param("millis", term.toMillis())
                .param("epochs", epochs)
                .query((row, number) -> row.getLong("epoch"))
                .list());
    }

    @Override
    public void release(long epoch) {
        jdbc.sql("update lease set expires_at = least(expires_at, now()) where epoch = ?")
                .param(epoch)
                .update();
    }
}
