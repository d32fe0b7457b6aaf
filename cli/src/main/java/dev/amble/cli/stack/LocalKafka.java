package dev.amble.cli.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.yammer.metrics.core.Metric;
import com.yammer.metrics.core.MetricName;
import com.yammer.metrics.core.MetricsRegistryListener;
import com.yammer.metrics.core.Stoppable;
import dev.amble.cli.stack.Wiring.Port;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.metrics.KafkaYammerMetrics;

/** A home's Kafka: one KRaft node, broker and controller, in this JVM. */
final class LocalKafka implements AutoCloseable {
    private static final int NODE = 1;
    private static final String CONTROLLER = "CONTROLLER";

    private final KafkaRaftServer server;

    private LocalKafka(KafkaRaftServer server) {
        this.server = server;
    }

    static LocalKafka start(Home home, Wiring wiring) {
        Path folder = home.folder("kafka");
        if (folder.toString().contains(",")) {
            throw new StackException("Kafka cannot keep its files in a path with a comma. Set AMBLE_HOME to another.");
        }
        if (!Files.exists(folder.resolve("meta.properties"))) format(folder);
        KafkaYammerMetrics.defaultRegistry().addListener(new MeterStopper());
        var server = new KafkaRaftServer(new KafkaConfig(settings(folder, wiring), false), Time.SYSTEM);
        server.startup();
        return new LocalKafka(server);
    }

    private static void format(Path folder) {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                    .setNodeId(NODE)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setControllerListenerName(CONTROLLER)
                    .setMetadataLogDirectory(folder.toString())
                    .addDirectory(folder.toString())
                    .run();
        } catch (Exception e) {
            throw new StackException("Cannot prepare " + folder + " for Kafka: " + e.getMessage(), e);
        }
    }

    private static Map<String, String> settings(Path folder, Wiring wiring) {
        String clients = "PLAINTEXT://" + wiring.address(Port.KAFKA);
        Map<String, String> settings = new HashMap<>();
        settings.put("node.id", String.valueOf(NODE));
        settings.put("process.roles", "broker,controller");
        settings.put("listeners", clients + "," + CONTROLLER + "://" + wiring.address(Port.CONTROLLER));
        settings.put("advertised.listeners", clients);
        settings.put("controller.listener.names", CONTROLLER);
        settings.put("controller.quorum.voters", NODE + "@" + wiring.address(Port.CONTROLLER));
        settings.put("log.dirs", folder.toString());
        settings.put("auto.create.topics.enable", "false");

        // A single node has no replicas to copy to or wait for.
        settings.put("offsets.topic.num.partitions", "1");
        settings.put("offsets.topic.replication.factor", "1");
        settings.put("transaction.state.log.replication.factor", "1");
        settings.put("transaction.state.log.min.isr", "1");
        settings.put("group.initial.rebalance.delay.ms", "0");
        settings.put("replica.high.watermark.checkpoint.interval.ms", "60000");
        settings.put("metadata.max.idle.interval.ms", "0");
        // After a crash the broker waits for its old session to expire. With a shorter one, a busy machine would fence
        // it.
        settings.put("broker.session.timeout.ms", "4500");
        settings.put("broker.heartbeat.interval.ms", "2000");

        // It shares a small heap, a few cores and a user's disk.
        settings.put("log.cleaner.dedupe.buffer.size", String.valueOf(4 << 20));
        settings.put("log.segment.bytes", String.valueOf(32 << 20));
        settings.put("log.index.size.max.bytes", String.valueOf(1 << 20));
        settings.put("num.network.threads", "1");
        settings.put("num.io.threads", "2");
        settings.put("background.threads", "2");
        settings.put("group.coordinator.threads", "1");
        return settings;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    /** The broker's hundreds of meters each wake a thread to update rates that nobody reads here. */
    private static final class MeterStopper implements MetricsRegistryListener {
        @Override
        public void onMetricAdded(MetricName name, Metric metric) {
            if (metric instanceof Stoppable meter) meter.stop();
        }

        @Override
        public void onMetricRemoved(MetricName name) {}
    }
}
