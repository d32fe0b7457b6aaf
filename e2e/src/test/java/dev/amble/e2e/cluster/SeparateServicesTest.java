package dev.amble.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.cli.stack.Wiring;
import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Pictures;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The three jars, each in a process and a folder of its own, with the environment that the compose file gives it. */
class SeparateServicesTest {
    private static final String TOKEN = UUID.randomUUID().toString();

    private final int storePort = Machine.freePort();
    private PrivateStack servers;
    private Compose compose;

    private record Running(Child process, Api api) {
        void awaitHealth(String path) {
            await().atMost(Installation.PATIENCE)
                    .failFast(() ->
                            assertThat(process.isAlive()).as(process::output).isTrue())
                    .ignoreException(UncheckedIOException.class)
                    .pollInterval(Duration.ofMillis(500))
                    .untilAsserted(() -> assertThat(api.get(path).status())
                            .as(process::output)
                            .isEqualTo(200));
        }
    }

    @Test
    void theyFinishAnImagesRunThroughS3() throws IOException {
        Map<String, Path> jars = Stream.of("frontier", "fetcher", "reveal")
                .collect(Collectors.toMap(name -> name, name -> Machine.packaged(name + "-service", "-exec.jar")));
        String weed = Machine.program("weed");
        try (PrivateStack kafkaAndPostgres = PrivateStack.up("--without", "frontier,fetcher,reveal");
                Site site = Site.start().gallery(3)) {
            servers = kafkaAndPostgres;
            compose = Compose.read(servers.folder(), TOKEN, new Wiring(servers.home()).ownerPassword());
            startStore(weed).awaitHealth("/healthz");
            Map<String, Running> services = new HashMap<>();
            for (String name : jars.keySet()) {
                services.put(name, startService(name, jars.get(name)));
            }
            for (Running service : services.values()) {
                service.awaitHealth("/actuator/health/readiness");
                service.awaitHealth("/actuator/health/liveness");
                assertThat(service.api().get("/actuator/prometheus").text()).contains("jvm_memory_used_bytes");
            }

            Api frontier = services.get("frontier").api();
            Object[] command = {"images", site.url("/"), "--server", frontier.address(), "--out", "photos", "--json"};
            RunSummary run = servers.startWith(Map.of("AMBLE_TOKEN", TOKEN), command)
                    .finish()
                    .succeeded()
                    .summary();

            assertThat(run.saved()).isEqualTo(3);
            List<byte[]> saved = new ArrayList<>();
            for (Path file : Scratch.filesIn(servers.folder().resolve("photos"))) {
                if (file.toString().endsWith(".jpg")) saved.add(Files.readAllBytes(file));
            }
            assertThat(saved)
                    .containsExactlyInAnyOrder(
                            Pictures.jpeg(1, 1200, 800), Pictures.jpeg(2, 1200, 800), Pictures.jpeg(3, 1200, 800));
            assertThat(Scratch.filesIn(servers.bodies())).isEmpty();
            assertThat(frontier.get("/actuator/prometheus").text()).contains("amble_hosts_ready");
            site.assertSpaced(1);
            servers.assertNoLeaks(run.run());
            services.values().forEach(service -> service.process().close());
        }
    }

    /** The compose file's command. A later flag wins, which moves every port to a free one on loopback. */
    private Running startStore(String weed) throws IOException {
        Path folder = Files.createDirectory(servers.folder().resolve("store"));
        List<String> command = new ArrayList<>(List.of(weed));
        command.addAll(compose.command("store"));
        assertThat(command).contains("-master.telemetry=false", "-ip.bind=127.0.0.1");
        command.addAll(List.of("-dir=" + folder, "-s3.ip.bind=127.0.0.1", "-s3.port=" + storePort));
        command.addAll(List.of("-volume.max=100", "-volume.preStopSeconds=0", "-master.raftHashicorp"));
        for (String part : List.of("master", "volume", "filer")) {
            command.add("-" + part + ".port=" + Machine.freePort());
            command.add("-" + part + ".port.grpc=" + Machine.freePort());
        }
        command.add("-s3.port.grpc=" + Machine.freePort());
        command.addAll(List.of("-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"));
        return start(folder, compose.environment("store"), command, storePort);
    }

    /** Only the addresses change, which Compose's network would have resolved. */
    private Running startService(String name, Path jar) throws IOException {
        Path folder = Files.createDirectory(servers.folder().resolve(name));
        String postgres =
                URI.create(servers.jdbcUrl().substring("jdbc:".length())).getAuthority();
        Map<String, String> environment = compose.environment(name);
        environment.replaceAll((variable, value) -> value.replace(
                        "kafka:9092", servers.endpoints().kafka())
                .replace("postgres:5432", postgres)
                .replace("store:8333", "127.0.0.1:" + storePort));
        int port = Machine.freePort();
        environment.putAll(Map.of("SERVER_ADDRESS", "127.0.0.1", "SERVER_PORT", String.valueOf(port)));
        environment.put("AWS_EC2_METADATA_DISABLED", "true");
        return start(folder, environment, Child.java("-Xmx384m", "-Djava.io.tmpdir=" + folder, "-jar", jar), port);
    }

    private Running start(Path folder, Map<String, String> environment, List<String> command, int port) {
        return new Running(
                servers.adopt(Child.start(folder, environment, command)),
                new Api(URI.create("http://127.0.0.1:" + port), ""));
    }
}
