package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.Timing;
import dev.amble.common.text.Json;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Site;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class TimeAddsUpTest {
    private final Installation amble = Installation.shared();

    @Test
    void eachInstantCountsOnceHoweverWorkOverlaps() throws SQLException {
        try (Connection neverCommitted = DriverManager.getConnection(amble.jdbcUrl())) {
            neverCommitted.setAutoCommit(false);
            var sql = JdbcClient.create(new SingleConnectionDataSource(neverCommitted, true));
            sql.sql("""
                    create function pg_temp.at(s numeric) returns timestamptz return timestamptz 'epoch' + s * interval '1 s';
                    insert into run (id, status, spec, started_at, resumed_at, ended_at) values
                        ('timed', 'complete', '{"pace": {"multiplier": 2, "minInterval": "PT0S"}}', pg_temp.at(0), pg_temp.at(0), pg_temp.at(20));
                    insert into unit (run_id, seed, host, state) values ('timed', 'http://a.test/', 'a.test', 'done');
                    insert into browser_span
                    select id, phase, tstzrange(pg_temp.at(began), pg_temp.at(ended))
                    from unit, (values ('scroll', 4, 9), ('reveal', 8, 10)) spans (phase, began, ended) where run_id = 'timed';
                    insert into attempt
                    select gen_random_uuid(), run_id, id, a.host, seed, tier, revealing, pg_temp.at(began), 7000, 1000 * took, 200, 1, null, 'test'
                    from unit, (values ('a.test', 'crawl', false, 0, 2), ('a.test', 'file', false, 1, 4), ('a.test', 'crawl', false, 12, 1),
                                       ('a.test', 'detail', true, 9, 2), ('b.test', 'crawl', false, 19, 5)) a (host, tier, revealing, began, took)
                    where run_id = 'timed'""").update();

            String measured = sql.sql("select measure_time('timed', null)")
                    .query(String.class)
                    .single();

            assertThat(Json.read(measured, Timing.class)).isEqualTo(new Timing(20, 6, 7, 4, 3, 14, 35, 3));
        }
    }

    @Test
    void aRealRunsSharesAddUpInTheViewAndInWords() {
        try (Site site = Site.start().gallery(4)) {
            Child.Result result = amble.amble("images", site.url("/"), "--multiplier", 0.5, "--timing")
                    .succeeded();

            assertThat(result.out())
                    .contains(
                            "Wall clock",
                            "Summed over parallel requests",
                            "at the least",
                            "per image",
                            "Found by",
                            "Stopped because");
            assertThat(amble.amble("sql", """
                            select saved, network_seconds + wait_seconds + scroll_seconds + reveal_seconds = seconds as adds_up,
                                   least_seconds between 0.5 and seconds as bounded, '=1+1, twice' as text
                            from history.units where seed = '%s'""".formatted(site.url("/")))
                            .succeeded()
                            .out()
                            .lines())
                    .containsExactly("saved,adds_up,bounded,text", "4,true,true,\"'=1+1, twice\"");
        }
    }
}
