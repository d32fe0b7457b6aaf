package dev.amble.frontier.backlog;

import dev.amble.frontier.db.Db;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Settles, exactly, who in a run was first to something. */
@Component
public final class Claims {
    private final Db db;

    Claims(Db db) {
        this.db = db;
    }

    public record Claim(String run, UUID key) {}

    /** Returns those that nobody had made before. */
    public Set<Claim> make(Collection<Claim> claims) {
        if (claims.isEmpty()) return new HashSet<>();
        // In one order everywhere, so that two frontiers seldom deadlock.
        return new HashSet<>(db.rows("""
                insert into claim select * from unnest(?::text[], ?::uuid[]) order by 1, 2
                on conflict do nothing returning run_id, key
                """, claims, Claim::run, Claim::key)
                .query((row, n) -> new Claim(row.getString(1), row.getObject(2, UUID.class)))
                .list());
    }

    public void giveUp(Claim claim) {
        db.sql("delete from claim where run_id = ? and key = ?", claim.run(), claim.key())
                .update();
    }
}
