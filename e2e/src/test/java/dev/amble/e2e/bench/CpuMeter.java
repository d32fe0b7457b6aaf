package dev.amble.e2e.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The processor time of a local stack by component, from Linux's /proc. The JVM's parts are told by their threads' names. */
final class CpuMeter {
    private static final double TICKS_A_SECOND = 100;

    enum Component {
        FETCHER("flight|intake|outbox|pacer|fetcher-|host-|OkHttp|Okio|LeaseChore|CleanupChore"),
        SEGMENTS("segments-"),
        REVEAL("reveal-|amble.fetched-|FairListener"),
        FRONTIER(
                "found-|seeds-|Releaser|PublicTopicSend|OutFolderWriter|Starter|Sweeper|Finisher|Watchdog|Pulse|ClusterGauges|http-nio"),
        KAFKA(
                "data-plane|kafka-|quorum-|group-coord|ProducerFlusher|Expiration|executor-|Throttled|broker-|controller-"),
        JIT("C[12] Compiler"),
        GC("GC Thread|VM Thread"),
        OTHER(""),
        POSTGRES("(?!)");

        private final Pattern threads;

        Component(String threads) {
            this.threads = Pattern.compile(threads);
        }

        static Component of(String thread) {
            return Stream.of(values())
                    .filter(each -> each.threads.matcher(thread).lookingAt())
                    .findFirst()
                    .orElseThrow();
        }
    }

    /** @param reaped the time of its children that have ended */
    private record Stat(String name, double seconds, double reaped) {
        static Optional<Stat> of(Path process) {
            try {
                String line = Files.readString(process.resolve("stat"), ISO_8859_1);
                String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ");
                return Optional.of(new Stat(line.substring(line.indexOf('(') + 1), pair(fields, 11), pair(fields, 13)));
            } catch (IOException endedMeanwhile) {
                return Optional.empty();
            }
        }

        private static double pair(String[] fields, int user) {
            return (Long.parseLong(fields[user]) + Long.parseLong(fields[user + 1])) / TICKS_A_SECOND;
        }
    }

    private final PrivateStack stack;
    private final Map<Path, Stat> threads = new HashMap<>();
    private final Map<Component, Double> atStart;

    CpuMeter(PrivateStack stack) {
        this.stack = stack;
        atStart = sinceLaunch();
    }

    /** Call it every few seconds: what a thread used after the last call before its end counts as other. */
    Map<Component, Double> seconds() {
        Map<Component, Double> seconds = sinceLaunch();
        seconds.replaceAll((component, now) -> now - atStart.get(component));
        return seconds;
    }

    double total() {
        return seconds().values().stream().mapToDouble(each -> each).sum();
    }

    private Map<Component, Double> sinceLaunch() {
        Path jvm = process(stack.process().pid());
        for (Path thread : Scratch.filesIn(jvm.resolve("task"))) {
            Stat.of(thread).ifPresent(stat -> threads.put(thread, stat));
        }
        Map<Component, Double> seconds = new EnumMap<>(Component.class);
        Stream.of(Component.values()).forEach(component -> seconds.put(component, 0.0));
        threads.values().forEach(thread -> seconds.merge(Component.of(thread.name()), thread.seconds(), Double::sum));
        double named = threads.values().stream().mapToDouble(Stat::seconds).sum();
        seconds.merge(Component.OTHER, Stat.of(jvm).orElseThrow().seconds() - named, Double::sum);

        ProcessHandle postmaster = ProcessHandle.of(stack.postgresPid()).orElseThrow();
        Stream.concat(Stream.of(postmaster), postmaster.children())
                .flatMap(each -> Stat.of(process(each.pid())).stream())
                .forEach(stat -> seconds.merge(Component.POSTGRES, stat.seconds() + stat.reaped(), Double::sum));
        return seconds;
    }

    private static Path process(long pid) {
        return Path.of("/proc", Long.toString(pid));
    }
}
