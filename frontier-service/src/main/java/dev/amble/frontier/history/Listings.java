package dev.amble.frontier.history;

import dev.amble.common.api.HostStatus;
import dev.amble.common.api.Page;
import dev.amble.common.api.RaisedAlert;
import dev.amble.common.api.SkippedUrl;
import dev.amble.common.url.Host;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Component;

/** Lists history views that need no further work. Repositories are made at first use, to shorten start-up. */
@Component
public class Listings {
    private final HostRepository hosts;
    private final SkippedRepository skipped;
    private final AlertRepository alerts;

    Listings(@Lazy HostRepository hosts, @Lazy SkippedRepository skipped, @Lazy AlertRepository alerts) {
        this.hosts = hosts;
        this.skipped = skipped;
        this.alerts = alerts;
    }

    public Optional<HostStatus> host(Host host) {
        return hosts.findById(host.name()).map(HostRow::status);
    }

    /** By name. */
    public Page<HostStatus> hosts(String after, int size) {
        return Page.of(
                hosts.findByHostGreaterThanOrderByHost(after, Limit.of(size + 1)),
                size,
                row -> row.host,
                HostRow::status);
    }

    /** Oldest first. */
    public Page<SkippedUrl> skipped(String run, long after, int size) {
        return Page.of(
                skipped.findByRunAndIdGreaterThanOrderById(run, after, Limit.of(size + 1)),
                size,
                row -> row.id,
                SkippedRow::skipped);
    }

    /** Newest first, of one run or of all. */
    public Page<RaisedAlert> alerts(@Nullable String run, long after, int size) {
        List<AlertRow> read = run == null
                ? alerts.findByIdLessThanOrderByIdDesc(after, Limit.of(size + 1))
                : alerts.findByRunAndIdLessThanOrderByIdDesc(run, after, Limit.of(size + 1));
        return Page.of(read, size, row -> row.id, AlertRow::alert);
    }
}
