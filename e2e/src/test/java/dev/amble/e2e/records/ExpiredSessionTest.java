package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ExpiredSessionTest {
    @Test
    void theRunPausesAndGoesOnWithNewCookies() {
        Installation amble = Installation.shared();
        try (var league = new League()) {
            Path job = Examples.copy("sports", "expired-session", league.site);
            league.saveCookies(job.resolveSibling("cookies.txt"));
            league.signOutAt("/api/games/2/lineup");

            Child.Result stopped = amble.amble("run", job, "--multiplier", 0.5, "--json");
            RunSummary paused = stopped.summary();
            Path fresh = league.saveCookies(job.resolveSibling("fresh.txt"));
            Child.Result resumed =
                    amble.amble("resume", paused.run(), "--cookies", fresh).succeeded();
            RunSummary done = amble.awaitVerdict(paused.run());

            assertThat(stopped.exit()).isEqualTo(1);
            assertThat(paused.status()).isEqualTo(RunSummary.Status.PAUSED);
            assertThat(paused.alerts())
                    .singleElement()
                    .extracting(RunSummary.Alert::message)
                    .asString()
                    .contains("session");
            assertThat(done.status()).as("%s", done).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(done.saved()).isEqualTo(2 + 3);
            assertThat(stopped + " " + resumed + done).doesNotContain("-secret");
        }
    }
}
