package dev.amble.frontier.web.dashboard;

import dev.amble.common.job.InvalidJobException;
import dev.amble.common.url.Host;
import dev.amble.frontier.run.HostRules;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.server.ResponseStatusException;

@Controller
record HostsController(PageTemplates templates, DashboardQueries queries, TimelineReader timelines, HostRules rules) {
    private static final int ROWS = 50;

    private record Model(DashboardQueries.Host host, TimelineReader.@Nullable PagedTimeline timeline) {}

    @GetMapping("/hosts")
    ResponseEntity<String> hosts(@RequestParam(defaultValue = "0") long hosts) {
        return templates.page(NavTab.HOSTS, PagedRows.of(queries.hosts(hosts, ROWS), hosts == 0, "hosts"));
    }

    @GetMapping("/hosts/{name}")
    ResponseEntity<String> host(@PathVariable String name, @RequestParam(required = false) @Nullable Instant before) {
        DashboardQueries.Host host = queries.host(name)
                .orElseThrow(() ->
                        new ResponseStatusException(HttpStatus.NOT_FOUND, "No request to " + name + " is on record."));
        var model =
                new Model(host, timelines.of(name, Instant.EPOCH, null, before).orElse(null));
        return templates.page(ResponseEntity.ok(), NavTab.HOSTS, name, "host", model);
    }

    @PostMapping("/hosts")
    ResponseEntity<String> rule(
            @RequestParam(name = "host") String typed,
            @RequestParam String rule,
            @RequestParam(defaultValue = "2") double factor) {
        Host host = HostRules.named(typed);
        switch (rule) {
            case "slow" -> rules.slow(host, factor);
            case "block" -> rules.block(host);
            case "reset" -> rules.reset(host);
            default -> throw new InvalidJobException("a host can be slowed, blocked or reset");
        }
        return PageLinks.see("hosts/" + PageLinks.segment(host.name()));
    }
}
