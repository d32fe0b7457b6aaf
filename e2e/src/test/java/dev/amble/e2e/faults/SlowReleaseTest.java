package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Site;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** A frontier that is slow to release one host's tasks delays no other host, whatever its partition. */
class SlowReleaseTest {
    private final Installation amble = Installation.shared();

    @Test
    void onlyTheSameHostWaits() throws SQLException {
        try (Site held = Site.start().pages(1);
                Site free = Site.start().pages(1);
                Connection otherFrontier = DriverManager.getConnection(amble.jdbcUrl());
                PreparedStatement lock = otherFrontier.prepareStatement(
                        "select pg_advisory_xact_lock(hashtext('amble.host'), hashtext(?))")) {
            otherFrontier.setAutoCommit(false);
            lock.setString(1, held.host());
            lock.execute();

            String waiting = start(held);
            assertThat(amble.awaitVerdict(start(free)).saved()).isOne();
            assertThat(held.visits()).isEmpty();

            otherFrontier.commit();
            assertThat(amble.awaitVerdict(waiting).saved()).isOne();
        }
    }

    private String start(Site site) {
        String job = "{kind: pages, depth: 0, seeds: ['%s']}".formatted(site.url("/"));
        return amble.api().post("/api/runs", job).as(RunSummary.class).run();
    }
}
