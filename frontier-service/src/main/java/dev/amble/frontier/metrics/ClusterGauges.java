package dev.amble.frontier.metrics;

import dev.amble.common.service.Chore;
import dev.amble.common.service.ServiceSettings;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.Tags;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Every frontier reports the same figures, so take their {@code max}, not their sum. They are read in the background
 * from small tables and partial indexes: a scrape never waits for Postgres, and gets NaN rather than an old figure.
 */
@Component
final class ClusterGauges extends Chore {
    private static final Duration PERIOD = Duration.ofSeconds(5);
    private static final Duration STALE = Duration.ofSeconds(30);

    private record Figure(String name, Tags tags, String help, String query) {
        Figure(String name, String help, String query) {
            this(name, Tags.empty(), help, query);
        }
    }

    private record Reading(Instant at, double[] values) {}

    private static final List<Figure> FIGURES = Stream.of(
                    Stream.of(
                            new Figure(
                                    "amble.hosts.ready",
                                    "Hosts with a task that is ready or out",
                                    "select count(*) from (select distinct host from open where state in ('ready', 'out')) busy"),
                            new Figure(
                                    "amble.hosts.closed",
                                    "Hosts that have asked to be left alone for a while",
                                    "select count(*) from host_state where closed_until > now()"),
                            new Figure(
                                    "amble.runs.running",
                                    "Runs that are running",
                                    "select count(*) from run where status = 'running'"),
                            new Figure(
                                    "amble.runs.paused",
                                    "Runs that wait for someone to resume them",
                                    "select count(*) from run where status = 'paused'"),
                            new Figure(
                                    "amble.partitions.leased",
                                    "Partitions that a fetcher holds",
                                    "select count(*) from lease where expires_at > now()"),
                            new Figure(
                                    "amble.items.unsent",
                                    "Items that Kafka has yet to acknowledge, counted up to 10,000",
                                    "select count(*) from (select from item where unsent and not held limit 10000) unsent"),
                            new Figure(
                                    "amble.schedules.overdue",
                                    "Stored jobs that are over a minute late",
                                    "select count(*) from job where next_run_at < now() - interval '1 min'"),
                            new Figure(
                                    "amble.alerts.recent",
                                    "Unresolved alerts of the last hour",
                                    "select count(*) from alert where not resolved and raised_at > now() - interval '1 h'")),
                    Stream.of("timed", "ready", "out", "halted")
                            .map(state -> new Figure(
                                    "amble.tasks.open",
                                    Tags.of("state", state),
                                    "Open tasks",
                                    "select coalesce(sum(tasks), 0) from open where state = '" + state + "'")))
            .flatMap(Function.identity())
            .toList();

    private static final String OPEN_TASKS =
            "with open as (select host, state, count(*) as tasks from task group by 1, 2)";

    private static final String QUERY =
            FIGURES.stream().map(Figure::query).collect(Collectors.joining("), (", OPEN_TASKS + " select (", ")"));

    private final JdbcClient sql;
    private final Clock clock;
    private volatile Reading latest = new Reading(Instant.EPOCH, new double[0]);

    ClusterGauges(JdbcClient sql, Clock clock, ServiceSettings settings) {
        super(PERIOD);
        this.sql = sql;
        this.clock = clock;
        for (Figure figure : FIGURES) {
            int column = FIGURES.indexOf(figure);
            Gauge.builder(figure.name(), () -> value(column))
                    .tags(figure.tags())
                    .description(figure.help())
                    .register(Metrics.globalRegistry);
        }
        Gauge.builder("amble.partitions.all", settings::partitions)
                .description("Partitions of amble.fetch")
                .register(Metrics.globalRegistry);
    }

    @Override
    protected void work() {
        latest = sql.sql(QUERY).query((row, n) -> read(row)).single();
    }

    private Reading read(ResultSet row) throws SQLException {
        double[] values = new double[FIGURES.size()];
        for (int column = 0; column < values.length; column++) values[column] = row.getDouble(column + 1);
        return new Reading(clock.instant(), values);
    }

    private double value(int column) {
        Reading reading = latest;
        return reading.at().plus(STALE).isAfter(clock.instant()) ? reading.values()[column] : Double.NaN;
    }
}
