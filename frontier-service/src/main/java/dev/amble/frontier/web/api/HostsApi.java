package dev.amble.frontier.web.api;

import dev.amble.common.api.HostStatus;
import dev.amble.common.api.Page;
import dev.amble.common.url.Host;
import dev.amble.frontier.history.Listings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/hosts")
@Tag(name = "Hosts", description = "A rule holds for every job and replica, until the host is reset.")
final class HostsApi {
    private static final int MOST_SLOWING = 10_000;

    private final JdbcClient sql;
    private final Listings listings;

    record Slowing(double factor) {}

    HostsApi(JdbcClient sql, Listings listings) {
        this.sql = sql;
        this.listings = listings;
    }

    @GetMapping
    @Operation(summary = "List hosts by name, each with its state")
    Page<HostStatus> hosts(
            @RequestParam(defaultValue = "") String after,
            @RequestParam(defaultValue = RequestArguments.PAGE_SIZE) int limit) {
        return listings.hosts(RequestArguments.text(after), RequestArguments.pageSize(limit));
    }

    @GetMapping("/{host}")
    @Operation(summary = "A host's state")
    HostStatus host(@PathVariable String host) {
        return listings.host(named(host)).orElseThrow(() -> ApiErrorHandler.notFound(host + " has not been asked yet"));
    }

    @PostMapping("/{host}/slow")
    @Operation(summary = "Lengthen a host's intervals by a factor")
    HostStatus slow(@PathVariable String host, @RequestBody Slowing slowing) {
        if (!(slowing.factor() >= 1 && slowing.factor() <= MOST_SLOWING)) {
            throw ApiErrorHandler.badRequest(
                    "the factor must lie between 1 and " + MOST_SLOWING + "; a host can only be slowed");
        }
        sql.sql(
                        "insert into host_rule (host, slow) values (?, ?) on conflict (host) do update set slow = excluded.slow")
                .params(named(host).name(), slowing.factor())
                .update();
        return host(host);
    }

    @PostMapping("/{host}/block")
    @Operation(summary = "Send a host nothing")
    HostStatus block(@PathVariable String host) {
        sql.sql(
                        "insert into host_rule (host, blocked) values (?, true) on conflict (host) do update set blocked = true")
                .param(named(host).name())
                .update();
        return host(host);
    }

    @PostMapping("/{host}/reset")
    @Operation(summary = "Lift a host's block, slowing, closure and widening")
    HostStatus reset(@PathVariable String host) {
        sql.sql("""
                        insert into host_rule (host, reset_at) values (?, now())
                        on conflict (host) do update set slow = 1, blocked = false, reset_at = now()""").param(named(host).name()).update();
        return host(host);
    }

    private static Host named(String typed) {
        return Host.typed(typed)
                .orElseThrow(() -> ApiErrorHandler.badRequest(typed + " is not a host; write it like example.com"));
    }
}
