package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.cli.stack.Wiring;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Containers;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PoolerIT {
    private final int port = Machine.freePort();

    @Test
    void aFrontierNeedsSessionsOfItsOwnAndAFetcherDoesNot() {
        String pgbouncer = Machine.program("pgbouncer");
        try (PrivateStack servers = PrivateStack.up("--without", "frontier,fetcher,reveal")) {
            start(pgbouncer, servers);
            String kafka = servers.endpoints().kafka();

            assertThatThrownBy(() -> new Containers(kafka, servers.jdbcUrl(), service -> through("transaction")))
                    .rootCause()
                    .hasMessageContaining("a pooler in transaction mode")
                    .hasMessageContaining("pool_mode = session");

            try (var amble = new Containers(
                            kafka,
                            servers.jdbcUrl(),
                            service -> through(service.equals("frontier") ? "session" : "transaction"));
                    Crawl crawl = Crawl.start(amble)) {
                crawl.assertEachPageStoredOnceAndPolitely();
                assertThat(amble.api().get("/api/doctor").json().path("healthy").asBoolean())
                        .isTrue();
            }
        }
    }

    private Map<String, String> through(String mode) {
        return Map.of("SPRING_DATASOURCE_URL", "jdbc:postgresql://127.0.0.1:%d/by_%s?user=amble".formatted(port, mode));
    }

    private void start(String pgbouncer, PrivateStack servers) {
        String server = "host=127.0.0.1 port=%d dbname=amble user=amble password=%s"
                .formatted(
                        URI.create(servers.jdbcUrl().substring("jdbc:".length()))
                                .getPort(),
                        new Wiring(servers.home()).ownerPassword());
        String user = System.getProperty("user.name").equals("root") ? "user = nobody" : "";
        Path settings = Scratch.write(servers.folder().resolve("pgbouncer.ini"), """
                [databases]
                by_session = %1$s pool_mode=session
                by_transaction = %1$s pool_mode=transaction
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %2$d
                unix_socket_dir =
                auth_type = any
                %3$s
                """.formatted(server, port, user));
        servers.adopt(Child.start(servers.folder(), Map.of(), List.of(pgbouncer, settings.toString())))
                .awaitOutput("process up");
    }
}
