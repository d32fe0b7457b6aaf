package dev.amble.e2e.harness;

import static org.awaitility.Awaitility.await;

import dev.amble.common.store.PrunableStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real S3 server on loopback. */
public final class SeaweedFs implements AutoCloseable {
    private static final String KEYS = """
            {"identities": [
              {"name": "a", "credentials": [{"accessKey": "admin", "secretKey": "secret"}], "actions": ["Admin"]}]}""";

    private final Child server;
    private final Map<String, String> settings;

    /** Starts a server, and points this JVM's AWS SDK at it until it is closed. */
    public SeaweedFs(Path folder) {
        int port = Machine.freePort();
        Path keys = Scratch.write(folder.resolve("keys.json"), KEYS);
        server = Child.start(folder, Map.of(), command(Machine.program("weed"), folder, port, keys));
        settings = Map.of(
                "aws.endpointUrlS3", "http://127.0.0.1:" + port,
                "aws.accessKeyId", "admin",
                "aws.secretAccessKey", "secret",
                "aws.disableEc2Metadata", "true");
        settings.forEach(System::setProperty);
    }

    /** Returns once the server takes writes. */
    public PrunableStore store() {
        PrunableStore store = PrunableStore.at("s3://amble/bodies");
        await().atMost(Installation.PATIENCE).ignoreExceptions().untilAsserted(() -> store.check(1));
        return store;
    }

    @Override
    public void close() {
        settings.keySet().forEach(System::clearProperty);
        server.close();
    }

    /** To be run in {@code folder}. {@code keys} is a file of identities. */
    public static List<String> command(String weed, Path folder, int port, Path keys) {
        List<String> command = new ArrayList<>(List.of(weed, "server", "-dir=" + folder, "-master.telemetry=false"));
        command.addAll(List.of("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.raftHashicorp"));
        command.addAll(List.of("-master.volumeSizeLimitMB=16", "-volume.max=100", "-volume.preStopSeconds=0"));
        command.addAll(List.of("-s3", "-s3.port=" + port, "-s3.port.iceberg=0", "-s3.config=" + keys));
        command.addAll(List.of("-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"));
        command.add("-s3.port.grpc=" + Machine.freePort());
        for (String part : List.of("master", "volume", "filer")) {
            command.add("-" + part + ".port=" + Machine.freePort());
            command.add("-" + part + ".port.grpc=" + Machine.freePort());
        }
        return command;
    }
}
