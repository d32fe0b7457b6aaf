package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Containers;
import dev.amble.e2e.harness.PrivateStack;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SilentDatabaseIT {
    @Test
    void aRunGoesOnAfterEveryConnectionHasGoneSilent() throws IOException {
        try (PrivateStack servers = PrivateStack.up("--without", "frontier,fetcher,reveal")) {
            String direct = servers.jdbcUrl();
            int port = URI.create(direct.substring("jdbc:".length())).getPort();
            try (var proxy = new SilentProxy(port)) {
                var proxied = Map.of("SPRING_DATASOURCE_URL", direct.replace(":" + port, ":" + proxy.port()));
                try (var amble = new Containers(servers.endpoints().kafka(), direct, service -> proxied);
                        Crawl crawl = Crawl.start(amble)) {
                    crawl.awaitRequests(20);

                    proxy.failOver();

                    crawl.assertEachPageStoredOnceAndPolitely();
                    assertThat(amble.api().get("/actuator/health/liveness").status())
                            .isEqualTo(200);
                }
            }
        }
    }
}
