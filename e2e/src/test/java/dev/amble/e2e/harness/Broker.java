package dev.amble.e2e.harness;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.slf4j.LoggerFactory;

/** A Kafka node in a process of its own, with Kafka's defaults but for its size. {@code address} has no login. */
public record Broker(Child process, String address) {
    private static final String READY = "The broker is ready";

    /** Starts a cluster whose nodes are all controllers too, and ends it with {@code owner}. */
    public static List<Broker> cluster(Installation owner, int size, Map<String, String> more) {
        List<String> clients = addresses(size);
        List<String> controllers = addresses(size);
        String voters = IntStream.range(0, size)
                .mapToObj(node -> node + "@" + controllers.get(node))
                .collect(Collectors.joining(","));
        String cluster = Uuid.randomUuid().toString();
        List<Broker> brokers = IntStream.range(0, size)
                .mapToObj(node -> {
                    Map<String, String> settings = new HashMap<>(Map.of(
                            "node.id",
                            String.valueOf(node),
                            "process.roles",
                            "broker,controller",
                            "controller.listener.names",
                            "CONTROLLER",
                            "controller.quorum.voters",
                            voters,
                            "log.dirs",
                            owner.folder().resolve("broker-" + node).toString(),
                            "offsets.topic.num.partitions",
                            "3",
                            "offsets.topic.replication.factor",
                            String.valueOf(size),
                            "log.cleaner.dedupe.buffer.size",
                            String.valueOf(4 << 20)));
                    settings.putAll(more);
                    String listeners = "PLAINTEXT://" + clients.get(node) + ",CONTROLLER://" + controllers.get(node);
                    settings.merge("listeners", listeners, (extra, own) -> own + "," + extra);
                    return new Broker(start(owner, cluster, settings), clients.get(node));
                })
                .toList();
        brokers.forEach(broker -> broker.process().awaitOutput(READY));
        return brokers;
    }

    private static List<String> addresses(int count) {
        return IntStream.range(0, count)
                .mapToObj(node -> "127.0.0.1:" + Machine.freePort())
                .toList();
    }

    private static Child start(Installation owner, String cluster, Map<String, String> settings) {
        String text = settings.entrySet().stream().map(String::valueOf).collect(Collectors.joining("\n"));
        Path file = Scratch.write(Path.of(settings.get("log.dirs") + ".properties"), text);
        return owner.adopt(Child.start(owner.folder(), Map.of(), Child.main(Broker.class, cluster, file)));
    }

    public static void main(String[] arguments) throws Exception {
        ((Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME)).setLevel(Level.WARN);
        var settings = new Properties();
        settings.load(new StringReader(Scratch.read(Path.of(arguments[1]))));
        new Formatter()
                .setNodeId(Integer.parseInt(settings.getProperty("node.id")))
                .setClusterId(arguments[0])
                .setControllerListenerName("CONTROLLER")
                .setMetadataLogDirectory(settings.getProperty("log.dirs"))
                .addDirectory(settings.getProperty("log.dirs"))
                .run();
        var server = new KafkaRaftServer(new KafkaConfig(settings, false), Time.SYSTEM);
        server.startup();
        System.out.println(READY);
        server.awaitShutdown();
    }
}
