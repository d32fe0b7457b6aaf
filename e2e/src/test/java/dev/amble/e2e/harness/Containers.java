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
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** The three services in this JVM, on a Kafka and a Postgres that run elsewhere, as in containers. Commands reach it as a server. */
public final class Containers extends Installation {
    private final Deque<ConfigurableApplicationContext> services = new ArrayDeque<>();
    private final String jdbcUrl;
    private final Endpoints endpoints;

    /** {@code jdbcUrl} has the owner's name and password as its query. */
    public Containers(String kafka, String jdbcUrl) {
        this(kafka, jdbcUrl, service -> Map.of());
    }

    /** {@code variables} gives the environment variables to add or replace, for a service of that name. */
    public Containers(String kafka, String jdbcUrl, Function<String, Map<String, String>> variables) {
        this.jdbcUrl = jdbcUrl;
        String secret = UUID.randomUUID().toString();
        Map<String, String> settings = Map.of(
                "SPRING_KAFKA_BOOTSTRAP_SERVERS",
                kafka,
                "SPRING_DATASOURCE_URL",
                jdbcUrl,
                "AMBLE_STORE",
                bodies().toString(),
                "AMBLE_LOCAL",
                "true",
                "AMBLE_TOKEN",
                secret,
                "AMBLE_SQL_USER",
                "amble_reader",
                "AMBLE_SQL_PASSWORD",
                secret,
                "SERVER_ADDRESS",
                "127.0.0.1",
                "SERVER_PORT",
                "0",
                "LOGGING_LEVEL_ROOT",
                "warn");
        run(FrontierApplication.builder(), settings, variables.apply("frontier"));
        URI api = URI.create(
                "http://127.0.0.1:" + services.peek().getEnvironment().getProperty("local.server.port"));
        run(RevealApplication.builder().web(WebApplicationType.NONE), settings, variables.apply("reveal"));
        run(FetcherApplication.builder().web(WebApplicationType.NONE), settings, variables.apply("fetcher"));
        String reader = jdbcUrl.replaceFirst("\\?.*", "?user=amble_reader&password=" + secret);
        endpoints = new Endpoints(api, secret, kafka, reader, folder.resolve("amble.log"));
        environment.putAll(Map.of("AMBLE_SERVER", api.toString(), "AMBLE_TOKEN", secret));
    }

    private void run(SpringApplicationBuilder service, Map<String, String> settings, Map<String, String> own) {
        Map<String, Object> variables = new HashMap<>(settings);
        variables.putAll(own);
        var sources = new StandardEnvironment();
        // Spring reads a source whose name ends so as it reads real variables.
        sources.getPropertySources().addFirst(new SystemEnvironmentPropertySource("test-systemEnvironment", variables));
        try {
            services.push(service.environment(sources).run());
        } catch (RuntimeException e) {
            close();
            throw e;
        }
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
        var postgres =
                new PostgreSQLContainer("postgres:17").withDatabaseName("amble").withUsername("amble");
        Startables.deepStart(kafka, postgres).join();
        System.out.println("Kafka and Postgres run on Testcontainers");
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
