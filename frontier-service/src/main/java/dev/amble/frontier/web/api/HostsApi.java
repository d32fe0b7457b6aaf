package dev.amble.frontier.web.api;

import dev.amble.common.api.HostStatus;
import dev.amble.common.api.Page;
import dev.amble.frontier.history.Listings;
import dev.amble.frontier.run.HostRules;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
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
    private final HostRules rules;
    private final Listings listings;

    record Slowing(double factor) {}

    HostsApi(HostRules rules, Listings listings) {
        this.rules = rules;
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
        return listings.host(HostRules.named(host))
                .orElseThrow(() -> ApiErrorHandler.notFound(host + " has not been asked yet"));
    }

    @PostMapping("/{host}/slow")
    @Operation(summary = "Lengthen a host's intervals by a factor")
    HostStatus slow(@PathVariable String host, @RequestBody Slowing slowing) {
        rules.slow(HostRules.named(host), slowing.factor());
        return host(host);
    }

    @PostMapping("/{host}/block")
    @Operation(summary = "Send a host nothing")
    HostStatus block(@PathVariable String host) {
        rules.block(HostRules.named(host));
        return host(host);
    }

    @PostMapping("/{host}/reset")
    @Operation(summary = "Lift a host's block, slowing, closure and widening")
    HostStatus reset(@PathVariable String host) {
        rules.reset(HostRules.named(host));
        return host(host);
    }
}
