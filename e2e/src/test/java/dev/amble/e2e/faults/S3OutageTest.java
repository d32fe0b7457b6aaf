package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Api;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.SeaweedFs;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** The three services as separate processes, with SeaweedFS as a body store that refuses their key, has no bucket or is down. */
class S3OutageTest {
    private static final String TOKEN = "a token for this test only";
    private static final String ADMIN = """
            {"name": "admin", "credentials": [{"accessKey": "admin", "secretKey": "secret"}], "actions": ["Admin"]}""";
    private static final String CRAWLER = """
            {"name": "crawler", "credentials": [{"accessKey": "crawler", "secretKey": "secret"}],
             "actions": ["Read", "Write", "List"]}""";

    private final int s3Port = Machine.freePort();
    private final String endpoint = "http://127.0.0.1:" + s3Port;
    private PrivateStack servers;
    private Child store;

    @Test
    void aWrongKeyAndAMissingBucketAlertTheRunAndCostTheSiteNoRepeatedRequest() throws IOException {
        String weed = Machine.program("weed");
        var storeStopped = new CountDownLatch(1);
        try (PrivateStack kafkaAndPostgres = PrivateStack.up("--without", "frontier,fetcher,reveal");
                Site site = Site.start().pages(4).route("/page/1", Tier.CRAWL, visit -> {
                    storeStopped.await();
                    return Response.html("<title>Page 1</title><p>It arrives when the store has stopped.");
                })) {
            servers = kafkaAndPostgres;
            List<String> storeCommand = storeCommand(weed);
            startStore(storeCommand);
            Api frontier = startService("frontier.FrontierApplication");
            Api fetcher = startService("fetcher.FetcherApplication");
            List<Api> services = List.of(frontier, fetcher, startService("reveal.RevealApplication"));
            for (Api service : services) {
                awaitStatus(service, "/actuator/health/readiness", 200);
                awaitStatus(service, "/actuator/health", 503);
            }

            var job = Map.of("kind", "pages", "seeds", List.of(site.url("/")), "multiplier", 0.5);
            String run = frontier.post("/api/runs", job).as(RunSummary.class).run();
            awaitAlert(frontier, run, "403 InvalidAccessKeyId");

            setKeys(ADMIN, CRAWLER);
            awaitAlert(frontier, run, "403 AccessDenied", "bucket exists");
            assertThat(site.requested()).isEmpty();

            createBucket();
            await().atMost(Installation.PATIENCE).until(() -> site.requested().contains("/page/1"));
            store.close();
            awaitAlert(frontier, run, "Check that the server is up");
            storeStopped.countDown();
            awaitStatus(fetcher, "/actuator/health", 503);
            int requests = site.requested().size();
            await().during(Duration.ofSeconds(12)) // two deferrals
                    .atMost(Duration.ofSeconds(30))
                    .until(() -> site.requested().size() == requests);

            startStore(storeCommand);
            await().atMost(Installation.PATIENCE).untilAsserted(() -> {
                RunSummary summary = summary(frontier, run);
                assertThat(summary.status()).isEqualTo(RunSummary.Status.COMPLETE);
                assertThat(summary.saved()).isEqualTo(4);
                assertThat(summary.alerts()).isEmpty();
            });
            for (String target : site.requested()) {
                assertThat(site.requested()).filteredOn(target::equals).hasSizeLessThanOrEqualTo(2);
            }
            services.forEach(service -> awaitStatus(service, "/actuator/health", 200));
        }
    }

    private List<String> storeCommand(String weed) throws IOException {
        Path folder = Files.createDirectory(servers.folder().resolve("s3"));
        return SeaweedFs.command(weed, folder, s3Port, writeKeys(ADMIN));
    }

    private void startStore(List<String> command) {
        store = servers.adopt(Child.start(servers.folder().resolve("s3"), Map.of(), command));
        awaitStatus(new Api(URI.create(endpoint), ""), "/healthz", 200);
    }

    private Path writeKeys(String... keys) {
        return Scratch.write(
                servers.folder().resolve("keys.json"), "{\"identities\": [" + String.join(",", keys) + "]}");
    }

    private void setKeys(String... keys) {
        writeKeys(keys);
        store.signal("HUP");
    }

    private void createBucket() {
        try (S3Client admin = S3Client.builder()
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                .endpointOverride(URI.create(endpoint))
                .forcePathStyle(true)
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("admin", "secret")))
                .build()) {
            admin.createBucket(create -> create.bucket("crawl"));
        }
    }

    private Api startService(String mainClass) {
        int port = Machine.freePort();
        Map<String, String> settings = new HashMap<>(Map.of(
                "AMBLE_STORE", "s3://crawl/bodies",
                "AWS_ENDPOINT_URL_S3", endpoint,
                "AWS_ACCESS_KEY_ID", "crawler",
                "AWS_SECRET_ACCESS_KEY", "secret",
                "AWS_EC2_METADATA_DISABLED", "true"));
        settings.putAll(Map.of(
                "SPRING_KAFKA_BOOTSTRAP_SERVERS",
                servers.endpoints().kafka(),
                "SPRING_DATASOURCE_URL",
                servers.jdbcUrl(),
                "AMBLE_TOKEN",
                TOKEN,
                "AMBLE_READ_TIMEOUT",
                "2m",
                "AMBLE_ALLOW_NET",
                "127.77.0.0/16",
                "SERVER_ADDRESS",
                "127.0.0.1",
                "SERVER_PORT",
                Integer.toString(port)));
        var command = Child.java("-Xmx384m", "-cp", System.getProperty("java.class.path"), "dev.amble." + mainClass);
        servers.adopt(Child.start(servers.folder(), settings, command));
        return new Api(URI.create("http://127.0.0.1:" + port), TOKEN);
    }

    private static void awaitStatus(Api server, String path, int status) {
        await().atMost(Installation.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .untilAsserted(
                        () -> assertThat(server.get(path).status()).as(path).isEqualTo(status));
    }

    private static void awaitAlert(Api frontier, String run, String... words) {
        await().atMost(Installation.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(() -> assertThat(summary(frontier, run).alerts())
                        .anySatisfy(alert -> assertThat(alert.message()).contains(words)));
    }

    private static RunSummary summary(Api frontier, String run) {
        return frontier.get("/api/runs/" + run).as(RunSummary.class);
    }
}
