package dev.amble.common.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/** Against SeaweedFS, a real S3 server. Each test has a bucket that does not exist yet. */
@Tag("server")
class S3StoreTest extends StoreContract {
    private static final String IDENTITIES = """
            {"identities": [
              {"name": "owner", "credentials": [{"accessKey": "owner", "secretKey": "secret"}], "actions": ["Admin"]},
              {"name": "writer", "credentials": [{"accessKey": "writer", "secretKey": "secret"}], "actions": ["Read", "Write"]},
              {"name": "guest", "credentials": [{"accessKey": "guest", "secretKey": "secret"}], "actions": ["Read"]}]}""";

    private static Process server;
    private static int port;

    private final String bucket = "s3://" + UUID.randomUUID();
    private final S3Store store = connect(bucket + "/crawl/bodies/", port, "owner");

    @BeforeAll
    static void startServer(@TempDir Path folder) throws IOException {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(directory -> Files.isExecutable(Path.of(directory, "weed"))),
                "SeaweedFS's weed is not on the PATH");
        port = freePort();
        List<String> command = new ArrayList<>(List.of(
                "weed",
                "server",
                "-dir=" + folder,
                "-ip=127.0.0.1",
                "-ip.bind=127.0.0.1",
                "-master.telemetry=false",
                "-master.raftHashicorp",
                "-master.volumeSizeLimitMB=16",
                "-volume.max=200",
                "-s3",
                "-s3.port=" + port,
                "-s3.port.iceberg=0",
                "-s3.port.grpc=" + freePort(),
                "-s3.localSocket=" + folder.resolve("s3.sock"),
                "-filer.localSocket=" + folder.resolve("filer.sock"),
                "-s3.config=" + Files.writeString(folder.resolve("s3.json"), IDENTITIES)));
        for (String part : List.of("master", "volume", "filer")) {
            command.add("-" + part + ".port=" + freePort());
            command.add("-" + part + ".port.grpc=" + freePort());
        }
        server = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("weed.log").toFile())
                .start();
        try (S3Store first = connect("s3://first", port, "owner")) {
            await().atMost(Duration.ofSeconds(90))
                    .ignoreExceptionsInstanceOf(StoreException.class)
                    .until(() -> first.put(new ByteArrayInputStream(new byte[1])) != null);
        }
    }

    @AfterAll
    static void stopServer() throws InterruptedException {
        if (server != null) server.destroyForcibly().waitFor();
    }

    @Override
    PrunableStore store() {
        return store;
    }

    @Test
    void leavesAStoreBelowItsOwnPrefixAlone() throws IOException {
        put("a neighbour's page");
        List<String> listed = new ArrayList<>();

        connect(bucket, port, "owner").list(PrunableStore.Shelf.KEPT, Instant.MAX, listed::add);

        assertThat(listed).isEmpty();
    }

    @Test
    void takesARefusalForAFaultOfTheStore() {
        assertThatThrownBy(() -> connect("s3://first", port, "guest").put(InputStream.nullInputStream()))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("s3://first");
    }

    @Test
    void aCheckMakesTheBucketAndAddsNoBody() {
        store.check(100_000);
        List<String> listed = new ArrayList<>();
        store.list(PrunableStore.Shelf.KEPT, Instant.MAX, listed::add);

        assertThat(listed).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "s3://first, stranger, 403 InvalidAccessKeyId, AWS_ACCESS_KEY_ID",
        "s3://first, guest, 403 AccessDenied, 'may get, put and list'",
        "s3://missing, writer, s3://missing, that the bucket exists"
    })
    void aCheckNamesTheCauseAndTheRemedy(String location, String user, String cause, String remedy) {
        assertThatThrownBy(() -> connect(location, port, user).check(1))
                .isInstanceOf(StoreException.class)
                .hasMessageContainingAll(cause, remedy);
    }

    @Test
    void neverTakesAnOutageForAMissingBody() throws IOException {
        BodyRef body = put("a page");

        assertThatThrownBy(() -> connect(bucket, freePort(), "owner").open(body))
                .isInstanceOf(StoreException.class);
    }

    private static S3Store connect(String location, int port, String user) {
        return new S3Store(
                location,
                () -> S3Clients.forOwnServer()
                        .endpointOverride(URI.create("http://127.0.0.1:" + port))
                        .region(Region.US_EAST_1)
                        .credentialsProvider(
                                StaticCredentialsProvider.create(AwsBasicCredentials.create(user, "secret")))
                        .build());
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
