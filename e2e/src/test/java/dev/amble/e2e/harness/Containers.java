package dev.amble.e2e.harness;

import dev.amble.cli.stack.Endpoints;
import dev.amble.fetcher.FetcherApplication;
import dev.amble.frontier.FrontierApplication;
import dev.amble.reveal.RevealApplication;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.boot.WebApplicationType;
import org.springframework.context.ConfigurableApplicationContext;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** The three services in this JVM, on Kafka and Postgres in containers. Commands reach it as a server. */
public final class Containers extends Installation {
    private final Deque<ConfigurableApplicationContext> services = new ArrayDeque<>();
    private final String jdbcUrl;
    private final Endpoints endpoints;

    /** {@code jdbcUrl} has the owner's name and password as its query. */
    public Containers(String kafka, String jdbcUrl) {
        this.jdbcUrl = jdbcUrl;
        String secret = UUID.randomUUID().toString();
        String[] settings = {
            "--spring.kafka.bootstrap-servers=" + kafka,
            "--spring.datasource.url=" + jdbcUrl,
            "--amble.store=" + bodies(),
            "--amble.local=true",
            "--amble.token=" + secret,
            "--amble.sql.user=amble_reader",
            "--amble.sql.password=" + secret,
            "--server.address=127.0.0.1",
            "--server.port=0",
            "--logging.level.root=warn"
        };
        services.push(FrontierApplication.builder().run(settings));
        URI api = URI.create(
                "http://127.0.0.1:" + services.peek().getEnvironment().getProperty("local.server.port"));
        services.push(RevealApplication.builder().web(WebApplicationType.NONE).run(settings));
        services.push(FetcherApplication.builder().web(WebApplicationType.NONE).run(settings));
        String reader = jdbcUrl.replaceFirst("\\?.*", "?user=amble_reader&password=" + secret);
        endpoints = new Endpoints(api, secret, kafka, reader, folder.resolve("amble.log"));
        environment.putAll(Map.of("AMBLE_SERVER", api.toString(), "AMBLE_TOKEN", secret));
    }

    /** Testcontainers is asked only where there is a sign of an engine, since its refusal is a page of log. */
    public static boolean available() {
        Path user = Path.of(System.getProperty("user.home"));
        boolean sign = System.getenv("DOCKER_HOST") != null
                || Stream.of("/var/run/docker.sock", ".docker/run/docker.sock", ".testcontainers.properties")
                        .map(user::resolve)
                        .anyMatch(Files::exists);
        return sign && DockerClientFactory.instance().isDockerAvailable();
    }

    /** Testcontainers removes the containers when this JVM ends. */
    static Installation install() {
        var kafka = new KafkaContainer("apache/kafka:4.1.0");
        var postgres = new PostgreSQLContainer("postgres:17");
        Startables.deepStart(kafka, postgres).join();
        String login = "?user=" + postgres.getUsername() + "&password=" + postgres.getPassword();
        return new Containers(
                kafka.getBootstrapServers().replace("PLAINTEXT://", ""),
                postgres.getJdbcUrl().replaceFirst("\\?.*", "") + login);
    }

    @Override
    public Endpoints endpoints() {
        return endpoints;
    }

    @Override
    public String jdbcUrl() {
        return jdbcUrl;
    }

    @Override
    public Path bodies() {
        return folder.resolve("bodies");
    }

    @Override
    public void close() {
        services.forEach(ConfigurableApplicationContext::close);
        super.close();
    }
}
