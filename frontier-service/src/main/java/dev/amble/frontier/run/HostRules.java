package dev.amble.frontier.run;

import dev.amble.common.Internal;
import dev.amble.common.job.InvalidJobException;
import dev.amble.common.url.Host;
import dev.amble.frontier.db.Db;
import org.springframework.stereotype.Component;

/** Slows, blocks and resets hosts, for every job and replica. */
@Component
@Internal
public final class HostRules {
    private static final int MOST_SLOWING = 10_000;

    /** Why a host halted a unit always starts with the host's name. */
    private static final String REWORD_HALTS = """
            with reworded as (
                update alert set message = ?::text || ' held this run up, and has been reset since.'
                                        || ' Its backlog is kept; go on with: amble resume ' || run_id
                where kind = 'host_paused' and not resolved and starts_with(message, ?::text || ' ')
                returning unit_id)
            update unit set stop_reason = ?::text || ' held it up, and has been reset since'
            where state = 'done' and id in (select id from unit where id in (select unit_id from reworded) for update skip locked)""";

    private final Db db;

    HostRules(Db db) {
        this.db = db;
    }

    public static Host named(String typed) {
        return Host.typed(typed)
                .orElseThrow(() -> new InvalidJobException(typed + " is not a host; write it like example.com"));
    }

    public void slow(Host host, double factor) {
        if (!(factor >= 1 && factor <= MOST_SLOWING)) {
            throw new InvalidJobException(
                    "the factor must lie between 1 and " + MOST_SLOWING + "; a host can only be slowed");
        }
        db.sql(
                        "insert into host_rule (host, slow) values (?, ?) on conflict (host) do update set slow = excluded.slow",
                        host.name(),
                        factor)
                .update();
    }

    public void block(Host host) {
        db.sql(
                        "insert into host_rule (host, blocked) values (?, true) on conflict (host) do update set blocked = true",
                        host.name())
                .update();
    }

    /** Lifts its block, slowing, closure and widening. The runs that it halted wait to be resumed, and say so. */
    public void reset(Host host) {
        db.sql("""
                insert into host_rule (host, reset_at) values (?, now())
                on conflict (host) do update set slow = 1, blocked = false, reset_at = now()""", host.name()).update();
        db.sql(REWORD_HALTS, host.name(), host.name(), host.name()).update();
    }
}
