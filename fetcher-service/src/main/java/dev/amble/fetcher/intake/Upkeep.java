package dev.amble.fetcher.intake;

import dev.amble.common.service.Chore;
import dev.amble.fetcher.dispatch.PolledOversight;
import dev.amble.fetcher.lease.LeaseKeeper;
import dev.amble.fetcher.time.Time;
import java.sql.SQLException;
import java.time.Duration;
import org.springframework.jdbc.BadSqlGrammarException;

/** Polls what operators have said and keeps the leases, in that order: a fetcher that cannot hear a block sends nothing. */
public final class Upkeep extends Chore {
    private static final long POLL_PERIOD = Duration.ofMillis(500).toNanos();
    private static final long LONGEST_RELEASE = Duration.ofSeconds(4).toNanos();
    private static final String NO_SUCH_TABLE = "42P01";

    private final PolledOversight oversight;
    private final LeaseKeeper keeper;
    private final Time time;
    private long polledAt = Time.LONG_AGO;

    public Upkeep(PolledOversight oversight, LeaseKeeper keeper, Time time) {
        super(Duration.ofMillis(250));
        this.oversight = oversight;
        this.keeper = keeper;
        this.time = time;
    }

    /** Stops after the intake, which waits for it to release. */
    @Override
    public int getPhase() {
        return DEFAULT_PHASE - 1;
    }

    @Override
    protected void work() {
        try {
            if (time.nanos() - polledAt >= POLL_PERIOD) {
                oversight.poll();
                polledAt = time.nanos();
            }
            keeper.step();
        } catch (BadSqlGrammarException e) {
            // The frontier has yet to run the migrations.
            SQLException cause = e.getSQLException();
            if (cause == null || !NO_SUCH_TABLE.equals(cause.getSQLState())) throw e;
        }
    }

    void awaitRelease() throws InterruptedException {
        long deadline = time.nanos() + LONGEST_RELEASE;
        while (keeper.held() > 0 && time.nanos() < deadline) {
            wake();
            Thread.sleep(20);
        }
    }
}
