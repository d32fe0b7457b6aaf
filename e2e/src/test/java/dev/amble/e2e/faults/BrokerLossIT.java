package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Broker;
import dev.amble.e2e.harness.Containers;
import dev.amble.e2e.harness.PrivateStack;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BrokerLossIT {
    @Test
    void aRunGoesOnWhenOneBrokerOfThreeIsKilled() {
        try (PrivateStack servers = PrivateStack.up("--without", "frontier,fetcher,reveal")) {
            List<Broker> brokers = Broker.cluster(servers, 3, Map.of());
            String addresses = brokers.stream().map(Broker::address).collect(Collectors.joining(","));
            try (var amble = new Containers(addresses, servers.jdbcUrl());
                    Crawl crawl = Crawl.start(amble)) {
                crawl.awaitRequests(20);
                assertThat(amble.api().get("/api/doctor").text()).contains("brokers: 3, copies of each partition: 3");

                servers.kill(brokers.get(0).process());

                crawl.assertEachPageStoredOnceAndPolitely();
                assertThat(amble.api().get("/api/doctor").text()).contains("a copy that is not in step");
            }
        }
    }
}
