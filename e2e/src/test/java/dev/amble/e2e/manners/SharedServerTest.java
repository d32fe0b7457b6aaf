package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedServerTest {
    private static final int NAMES = 12;
    private static final int RATE = 3;

    @Test
    void namesOnOneAddressShareItsBudgetAcrossFetchers(@TempDir Path folder) {
        try (Site server = Site.start().pages(1)) {
            List<String> names = IntStream.range(0, NAMES)
                    .mapToObj(n -> "site" + n + ".test")
                    .toList();
            Path hosts = Scratch.write(
                    folder.resolve("hosts"), "127.0.0.1 localhost\n" + server.host() + " " + String.join(" ", names));
            var settings = Map.of(
                    "JAVA_TOOL_OPTIONS", "-Djdk.net.hosts.file=" + hosts,
                    "AMBLE_ALLOW_NET", server.host(),
                    "AMBLE_GROUP_RATE", Integer.toString(RATE));
            try (PrivateStack stack = PrivateStack.up(settings)) {
                stack.replica("fetcher");
                await().atMost(Installation.PATIENCE).until(() -> fetchersWithLeases(stack) == 2);
                var seeds = names.stream()
                        .map(name -> server.url("/").replace(server.host(), name))
                        .toList();
                String run = stack.api()
                        .post("/api/runs", Map.of("kind", "pages", "seeds", seeds))
                        .as(RunSummary.class)
                        .run();

                await().atMost(Installation.PATIENCE)
                        .untilAsserted(() -> assertThat(stack.api()
                                        .get("/api/runs/" + run + "/progress")
                                        .text())
                                .contains("turns on " + server.host() + ", whose hosts share 3 requests a second"));
                assertThat(stack.awaitVerdict(run).saved()).isEqualTo(NAMES);
            }
            List<Visit> visits = server.visits();
            double seconds =
                    visits.get(visits.size() - 1).at().minus(visits.get(0).at()).toMillis() / 1000.0;
            assertThat(visits).hasSizeGreaterThanOrEqualTo(2 * NAMES).hasSizeLessThanOrEqualTo((int)
                    (RATE * (seconds + 2)));
        }
    }

    private static int fetchersWithLeases(Installation amble) {
        return amble.sql()
                .sql("select count(distinct owner) from lease where expires_at > now()")
                .query(Integer.class)
                .single();
    }
}
