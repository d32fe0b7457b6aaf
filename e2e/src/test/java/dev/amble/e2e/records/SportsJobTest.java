package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Visit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SportsJobTest {
    @Test
    void gamesGoOneByOneAndEachPlayerIsFetchedOnce() {
        try (var league = new League()) {
            Path job = Examples.copy("sports", "sports-job", league.site);
            league.saveCookies(job.resolveSibling("cookies.txt"));

            RunSummary run = Examples.run(job);

            assertThat(run.status()).as("%s", run).isEqualTo(RunSummary.Status.COMPLETE);
            List<Visit> visits = league.site.visits().stream()
                    .filter(visit -> visit.tier() == Tier.DETAIL)
                    .toList();
            assertThat(visits)
                    .map(visit -> visit.target().replaceFirst("players/[12]", "players/1-or-2"))
                    .containsExactly(
                            "/api/games/1/lineup",
                            "/api/players/1-or-2",
                            "/api/players/1-or-2",
                            "/api/games/2/lineup",
                            "/api/players/3");
            assertThat(visits.get(3).at().minus(visits.get(2).at())).isGreaterThanOrEqualTo(Duration.ofSeconds(2));
            assertThat(Examples.records("sports-job", "games"))
                    .map(game -> game.get("crowd").asInt())
                    .containsExactly(15_000, 15_000);
            assertThat(Examples.records("sports-job", "players"))
                    .map(player -> player.get("born").asString())
                    .containsExactlyInAnyOrder("1999-03-01", "1999-03-02", "1999-03-03");
            assertThat(gamesOf("선수 2")).isEqualTo(2);
        }
    }

    private static int gamesOf(String player) {
        return Installation.shared()
                .sql()
                .sql(
                        "select cardinality(parents) from history.records where job = 'sports-job' and fields ->> 'name' = ?")
                .param(player)
                .query(Integer.class)
                .single();
    }
}
