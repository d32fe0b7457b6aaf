package dev.amble.frontier.web.dashboard;

import dev.amble.common.api.Explanation;
import dev.amble.common.api.Page;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.SkippedUrl;
import dev.amble.common.job.Recipe;
import dev.amble.frontier.history.Explanations;
import dev.amble.frontier.history.History;
import dev.amble.frontier.history.Listings;
import dev.amble.frontier.history.Waits;
import dev.amble.frontier.run.NoSuchRunException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;

/** All of one run. Each of its lists has a cursor of its own in the query. */
@Controller
record RunPage(
        PageTemplates templates,
        History history,
        Waits waits,
        RunFigures figures,
        TimelineReader timelines,
        AlertLists alerts,
        Listings listings,
        Explanations explanations,
        ItemFinder finder) {
    private static final int ROWS = 25;

    record Model(
            RunView run,
            @Nullable String jobHref,
            @Nullable Downloads downloads,
            List<AlertLists.Alert> alerts,
            Duration idle,
            RunFigures.@Nullable Sizes sizes,
            List<RunFigures.Tally> foundBy,
            @Nullable PhaseBar phases,
            List<NavLink> hosts,
            TimelineReader.@Nullable PagedTimeline timeline,
            ItemsView collected,
            List<RunFigures.Tally> skips,
            @Nullable PagedRows<SkippedUrl> skipped,
            @Nullable PagedRows<RunFigures.Invalid> invalid,
            @Nullable LeftOutView leftOut,
            @Nullable PagedRows<RunFigures.Seed> seeds) {

        boolean wasIdle() {
            return idle.toSeconds() > 0;
        }

        @Nullable
        Duration timePerItem() {
            long saved = run.summary().saved();
            return saved == 0 || idle.compareTo(run.time()) > 0
                    ? null
                    : run.time().minus(idle).dividedBy(saved);
        }

        boolean picturesSampled() {
            return sizes != null && run.summary().saved() > RunFigures.SAMPLE;
        }

        boolean skipsSampled() {
            return run.summary().skipped() > RunFigures.SAMPLE;
        }
    }

    private record Why(RunView run, String text, PagedRows<Fate> fates) {}

    record Fate(Explanation of) {
        String word() {
            return of.fate().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    @GetMapping("/runs/{id}")
    ResponseEntity<String> show(
            @PathVariable String id,
            @ModelAttribute ItemSearch search,
            @RequestParam(defaultValue = "0") long skipped,
            @RequestParam(defaultValue = "0") long invalid,
            @RequestParam(defaultValue = "0") long leftOut,
            @RequestParam(defaultValue = "0") long seeds,
            @RequestParam(required = false) @Nullable String host,
            @RequestParam(required = false) @Nullable Instant before) {
        RunView run = view(id);
        RunSummary summary = run.summary();
        boolean images = summary.kind() == Recipe.Kind.IMAGES;
        List<String> hosts = timelines.hostsOf(id);
        Optional<String> shownHost =
                Optional.ofNullable(host).or(() -> hosts.stream().findFirst());
        var model = new Model(
                run,
                summary.job() == null ? null : "jobs/" + PageLinks.segment(summary.job()),
                summary.saved() == 0 ? null : Downloads.of("runs/" + id, summary.kind()),
                alerts.ofRun(id),
                figures.idle(id),
                images ? figures.sizes(id).orElse(null) : null,
                images ? figures.foundBy(id) : List.of(),
                figures.timing(summary).map(PhaseBar::of).orElse(null),
                hosts.stream()
                        .map(name -> new NavLink(
                                name,
                                NavLink.here("host", name, "timeline", "before"),
                                shownHost.equals(Optional.of(name))))
                        .toList(),
                shownHost
                        .flatMap(name -> timelines.of(name, summary.startedAt(), summary.endedAt(), before))
                        .orElse(null),
                finder.ofRun(id, search),
                figures.skips(id),
                PagedRows.of(listings.skipped(id, skipped, ROWS), skipped == 0, "skipped")
                        .orNullIfEmpty(),
                PagedRows.of(figures.invalid(id, invalid, ROWS), invalid == 0, "invalid")
                        .orNullIfEmpty(),
                run.leftOutCount() == 0
                        ? null
                        : LeftOutView.of(
                                summary, PagedRows.of(history.leftOut(id, leftOut, ROWS), leftOut == 0, "leftOut")),
                PagedRows.of(figures.seeds(id, seeds, ROWS), seeds == 0, "seeds")
                        .orNullIfEmpty());
        return templates.page(ResponseEntity.ok(), NavTab.RUNS, run.name(), "run", model);
    }

    @GetMapping("/runs/{id}/why")
    ResponseEntity<String> why(
            @PathVariable String id,
            @RequestParam(defaultValue = "") String text,
            @RequestParam(defaultValue = "0") long fates) {
        RunView run = view(id);
        Page<Explanation> found = explanations.of(id, text.replace("\0", "").strip(), fates, ROWS);
        var page = new Page<>(found.rows().stream().map(Fate::new).toList(), found.next(), found.more());
        return templates.page(
                ResponseEntity.ok(),
                NavTab.RUNS,
                run.name(),
                "why",
                new Why(run, text, PagedRows.of(page, fates == 0, "fates")));
    }

    private RunView view(String id) {
        return RunView.of(waits.progress(history.summary(id).orElseThrow(() -> new NoSuchRunException(id))));
    }
}
