package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.LeftOutUrl;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.SkippedUrl;
import dev.amble.common.api.UnitReport;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.Listings;
import dev.amble.frontier.history.Reports;
import dev.amble.frontier.history.Waits;
import dev.amble.frontier.run.NoSuchRunException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** All of one run. Each of its lists has a cursor of its own in the query. */
@Controller
final class RunPage {
    private static final int ITEMS = 60;
    private static final int ROWS = 25;

    private final PageTemplates templates;
    private final History history;
    private final Waits waits;
    private final Reports reports;
    private final TimelineReader timelines;
    private final DashboardQueries pageRows;
    private final Listings listings;

    RunPage(
            PageTemplates templates,
            History history,
            Waits waits,
            Reports reports,
            TimelineReader timelines,
            DashboardQueries pageRows,
            Listings listings) {
        this.listings = listings;
        this.templates = templates;
        this.history = history;
        this.waits = waits;
        this.reports = reports;
        this.timelines = timelines;
        this.pageRows = pageRows;
    }

    private record Model(
            RunView run,
            RunReport report,
            List<DashboardQueries.Alert> alerts,
            PhaseBar phases,
            List<NavLink> hosts,
            TimelineReader.@Nullable PagedTimeline timeline,
            ItemsView collected,
            @Nullable PagedRows<SkippedUrl> skipped,
            @Nullable PagedRows<LeftOutUrl> leftOut,
            @Nullable PagedRows<UnitReport> seeds) {}

    @GetMapping("/runs/{id}")
    ResponseEntity<String> show(
            @PathVariable String id,
            @RequestParam(defaultValue = "0") long items,
            @RequestParam(defaultValue = "0") long skipped,
            @RequestParam(defaultValue = "0") long leftOut,
            @RequestParam(defaultValue = "0") long seeds,
            @RequestParam(required = false) @Nullable String host,
            @RequestParam(required = false) @Nullable Instant before) {
        RunSummary summary = history.summary(id).orElseThrow(() -> new NoSuchRunException(id));
        RunView run = RunView.of(waits.progress(summary));
        RunReport report = reports.of(summary);
        List<String> hosts = timelines.hostsOf(id);
        Optional<String> shownHost =
                Optional.ofNullable(host).or(() -> hosts.stream().findFirst());
        var model = new Model(
                run,
                report,
                pageRows.unresolvedAlerts(id),
                PhaseBar.of(report.timing()),
                hosts.stream()
                        .map(name -> new NavLink(
                                name,
                                NavLink.here("host", name, "timeline", "before"),
                                shownHost.equals(Optional.of(name))))
                        .toList(),
                shownHost
                        .flatMap(name -> timelines.of(name, summary.startedAt(), summary.endedAt(), before))
                        .orElse(null),
                ItemsView.of(PagedRows.of(history.items(id, false, items, ITEMS), items == 0, "items")),
                PagedRows.of(listings.skipped(id, skipped, ROWS), skipped == 0, "skipped")
                        .orNullIfEmpty(),
                PagedRows.of(history.leftOut(id, leftOut, ROWS), leftOut == 0, "leftOut")
                        .orNullIfEmpty(),
                PagedRows.of(history.units(id, seeds, ROWS), seeds == 0, "seeds")
                        .orNullIfEmpty());
        return templates.page(ResponseEntity.ok(), NavTab.RUNS, run.name(), "run", model);
    }
}
