package dev.amble.frontier.capture;

import dev.amble.common.Internal;
import dev.amble.frontier.db.Db;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What an operator has said of the body store, for every replica. */
@Component
@Internal
public final class StoreState {
    private final Db db;

    /** Packing is never turned off, so it is asked for only until it is on. */
    private volatile boolean packing;

    StoreState(Db db) {
        this.db = db;
    }

    /** Whether small bodies go into segments. */
    public boolean packing() {
        if (packing) return true;
        packing = db.sql("select packing from store_state").query(Boolean.class).single();
        return packing;
    }

    public void startPacking() {
        db.sql("update store_state set packing = true").update();
    }

    /** Present while nothing may be removed from the store. */
    public Optional<Instant> heldUntil() {
        return db.sql("select held_until from store_state where held_until > now()")
                .query((row, n) -> row.getTimestamp(1).toInstant())
                .optional();
    }

    /** Null ends the hold. */
    public void holdUntil(@Nullable Instant end) {
        db.sql("update store_state set held_until = ?::timestamptz", end).update();
    }
}
