package dev.amble.fetcher.intake;

import dev.amble.common.Internal;
import dev.amble.common.service.Chore;
import dev.amble.fetcher.dispatch.PolledOversight;
import dev.amble.fetcher.lease.LeaseKeeper;
import dev.amble.fetcher.time.Time;
import java.sql.SQLException;
import java.time.Duration;
import org.springframework.jdbc.BadSqlGrammarException;

/**
 * Polls the operators' rules and then renews the leases, so a fetcher that cannot read the block list stops sending.
 */
@Internal
public class LeaseChore extends Chore {
    private static final long POLL_PERIOD = Duration.ofMillis(500).toNanos();
    private static final long LONGEST_RELEASE = Duration.ofSeconds(4).toNanos();
    private static final String NO_SUCH_TABLE = "42P01";

    private final PolledOversight oversight;
    private final LeaseKeeper keeper;
    private final Time time;
    private long polledAt = Time.LONG_AGO;

    public LeaseChore(PolledOversight oversight, LeaseKeeper keeper, Time time) {
        super(Duration.ofMillis(250));
        this.oversight = oversight;
        this.keeper = keeper;
        this.time = time;
    }

    /** Stops after {@link OrderConsumer}, which waits for the leases to be released. */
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
