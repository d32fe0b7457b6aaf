package dev.amble.frontier.web.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.amble.common.store.BodyRef;
import dev.amble.common.store.BodyStore;
import dev.amble.common.text.Text;
import java.io.IOException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

/** Hosts, schedules and alerts. */
@Controller
final class ListsController {
    private static final int ROWS = 50;

    private final PageTemplates templates;
    private final DashboardQueries pageRows;
    private final TimelineReader timelines;
    private final BodyStore store;

    ListsController(PageTemplates templates, DashboardQueries pageRows, TimelineReader timelines, BodyStore store) {
        this.templates = templates;
        this.pageRows = pageRows;
        this.timelines = timelines;
        this.store = store;
    }

    private record HostModel(DashboardQueries.Host host, TimelineReader.@Nullable PagedTimeline timeline) {}

    @GetMapping("/hosts")
    ResponseEntity<String> hosts(@RequestParam(defaultValue = "0") long hosts) {
        return templates.page(NavTab.HOSTS, PagedRows.of(pageRows.hosts(hosts, ROWS), hosts == 0, "hosts"));
    }

    @GetMapping("/hosts/{name}")
    ResponseEntity<String> host(@PathVariable String name, @RequestParam(required = false) @Nullable Instant before) {
        DashboardQueries.Host host = pageRows.host(name)
                .orElseThrow(() ->
                        new ResponseStatusException(HttpStatus.NOT_FOUND, "No request to " + name + " is on record."));
        var model = new HostModel(
                host, timelines.of(name, Instant.EPOCH, null, before).orElse(null));
        return templates.page(ResponseEntity.ok(), NavTab.HOSTS, name, "host", model);
    }

    @GetMapping("/schedules")
    ResponseEntity<String> schedules(@RequestParam(defaultValue = "") String schedules) {
        return templates.page(
                NavTab.SCHEDULES, PagedRows.of(pageRows.schedules(schedules, ROWS), schedules.isEmpty(), "schedules"));
    }

    @GetMapping("/alerts")
    ResponseEntity<String> alerts(@RequestParam(required = false) @Nullable Long alerts) {
        long before = requireNonNullElse(alerts, Long.MAX_VALUE);
        return templates.page(NavTab.ALERTS, PagedRows.of(pageRows.alerts(before, ROWS), alerts == null, "alerts"));
    }

    /** As the site sent it. The security policy of this path is a sandbox, in which nothing runs or loads. */
    @GetMapping("/alerts/{id}/page")
    ResponseEntity<byte[]> keptPage(@PathVariable long id) throws IOException {
        BodyRef page = pageRows.pageOfAlert(id)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "This alert kept no page."));
        String text = Text.decode(store.open(page), null).content();
        MediaType type = text.stripLeading().startsWith("<") ? MediaType.TEXT_HTML : MediaType.TEXT_PLAIN;
        return ResponseEntity.ok().contentType(new MediaType(type, UTF_8)).body(text.getBytes(UTF_8));
    }
}
