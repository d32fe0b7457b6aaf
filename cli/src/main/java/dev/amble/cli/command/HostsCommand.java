package dev.amble.cli.command;

import static java.util.Objects.requireNonNullElse;

import dev.amble.cli.client.Failure;
import dev.amble.cli.view.Table;
import dev.amble.cli.view.Words;
import dev.amble.common.api.HostStatus;
import dev.amble.common.url.Host;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "hosts",
        header = "Show each host's state, or slow or block one for every job and replica.",
        subcommands = {HostsCommand.Slow.class, HostsCommand.Block.class, HostsCommand.Reset.class},
        footerHeading = ClientCommand.EXAMPLES,
        footer = {"  amble hosts slow example.com 4", "  amble hosts reset example.com"})
public final class HostsCommand extends ClientCommand {
    @Override
    public Integer call() {
        List<HostStatus> hosts = connect().hosts().toList();
        return answer(hosts, () -> print(hosts));
    }

    private void print(List<HostStatus> hosts) {
        if (hosts.isEmpty()) {
            terminal().say("No host has been asked yet.");
            return;
        }
        var table = new Table("Host", "State", "Slowed", "Widened", "Crawl-delay", "Last asked", "Why");
        // List the hosts that need attention last, so that they stay on screen.
        hosts.stream()
                .sorted(Comparator.comparing(host -> !host.state().equals("open")))
                .forEach(host -> table.row(
                        host.host(),
                        host.state(),
                        factor(host.slow()),
                        factor(host.widening()),
                        host.crawlDelayMs() == 0 ? "" : Words.seconds(host.crawlDelayMs() / 1000.0),
                        Words.moment(host.lastRequestAt()),
                        requireNonNullElse(host.reason(), "")
                                + (host.closedUntil() == null ? "" : ", until " + Words.moment(host.closedUntil()))));
        table.printTo(terminal());
    }

    private static String factor(double factor) {
        return factor == 1 ? "" : String.format(Locale.ROOT, "×%.1f", factor);
    }

    private abstract static class Rule extends ClientCommand {
        @Parameters(index = "0", paramLabel = "HOST", description = "A host's name, or any URL on it.")
        String host = "";

        int set(String rule, Map<String, Double> details, String effect) {
            String name = Host.typed(host)
                    .orElseThrow(() -> Failure.usage(host + " is not a host; write it like example.com"))
                    .name();
            HostStatus status = connect().rule(name, rule, details);
            return answer(status, () -> terminal().print(status.host() + " " + effect + "."));
        }
    }

    @Command(name = "slow", header = "Lengthen a host's intervals, until it is reset.")
    static final class Slow extends Rule {
        @Parameters(index = "1", paramLabel = "X", description = "The factor: 1 or more.")
        double factor;

        @Override
        public Integer call() {
            if (!Double.isFinite(factor)) throw Failure.usage("the factor must be a number, such as 2");
            return set(
                    "slow",
                    Map.of("factor", factor),
                    "is asked at " + factor + " times the usual intervals, until it is reset");
        }
    }

    @Command(name = "block", header = "Send a host nothing, until it is reset.")
    static final class Block extends Rule {
        @Override
        public Integer call() {
            return set("block", Map.of(), "gets no request, until it is reset");
        }
    }

    @Command(name = "reset", header = "Lift a host's block, slowing, closure and widening.")
    static final class Reset extends Rule {
        @Override
        public Integer call() {
            return set("reset", Map.of(), "is open, at the usual pace");
        }
    }
}
