package dev.amble.frontier.backlog;

import dev.amble.frontier.db.Db;
import dev.amble.frontier.unit.Unit;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Records which unit of a run was first to take a URL or key, so that two seeds never fetch the same page. */
@Component
public final class Claims {
    private final Db db;

    Claims(Db db) {
        this.db = db;
    }

    public record Claim(String run, UUID key, long unit) {
        public Claim(Unit unit, UUID key) {
            this(unit.run(), key, unit.id());
        }
    }

    /** Returns the claims that were won. */
    public Set<Claim> make(Collection<Claim> claims) {
        if (claims.isEmpty()) return new HashSet<>();
        // In one order everywhere, so that two frontiers seldom deadlock.
        return new HashSet<>(db.rows("""
                insert into claim select * from unnest(?::text[], ?::uuid[], ?::bigint[]) order by 1, 2
                on conflict do nothing returning run_id, key, unit_id
                """, claims, Claim::run, Claim::key, Claim::unit)
                .query((row, n) -> new Claim(row.getString(1), row.getObject(2, UUID.class), row.getLong(3)))
                .list());
    }

    public boolean heldByAnother(Claim claim) {
        return db.sql(
                        "select exists (select from claim where run_id = ? and key = ? and unit_id <> ?)",
                        claim.run(),
                        claim.key(),
                        claim.unit())
                .query(Boolean.class)
                .single();
    }

    public void giveUp(Claim claim) {
        db.sql("delete from claim where run_id = ? and key = ?", claim.run(), claim.key())
                .update();
    }
}
