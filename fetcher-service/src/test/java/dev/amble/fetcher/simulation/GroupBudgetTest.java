package dev.amble.fetcher.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Request;
import dev.amble.common.url.Host;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GroupBudgetTest {
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("amble.histories", 60));
    }

    /** Hosts come and go in overlapping groups, connections are slow, and the database may be away. */
    @ParameterizedTest
    @MethodSource("seeds")
    void noGroupExceedsItsBudget(long seed) {
        var random = new SplittableRandom(seed);
        int fetchers = random.nextInt(1, 7);
        var cluster = new GroupCluster(seed, fetchers, 10);
        cluster.longestConnectMillis = random.nextBoolean() ? 10 : 900;
        cluster.databaseAway = random.nextInt(6) == 0;
        Map<String, Set<Host>> groups = new HashMap<>();
        for (int n = random.nextInt(5, 60); n > 0; n--) {
            String domain = "domain" + random.nextInt(3) + ".test";
            int address = random.nextInt(3);
            int from = random.nextBoolean() ? 0 : random.nextInt(20);
            Host host = cluster.host(
                    "h" + n + "." + domain,
                    address,
                    Tier.values()[random.nextInt(3)],
                    from,
                    from + random.nextInt(1, 30));
            Stream.of(domain, "address " + address)
                    .forEach(name ->
                            groups.computeIfAbsent(name, any -> new HashSet<>()).add(host));
        }
        cluster.run(60);

        groups.forEach((name, hosts) -> {
            assertThat(mostIn(3, cluster.times(hosts))).as(name).isLessThanOrEqualTo(33 + fetchers * 3 / 2);
            assertThat(mostIn(20, cluster.times(hosts))).as(name).isLessThanOrEqualTo(203 + fetchers * 3 / 2);
            assertThat(hosts)
                    .allSatisfy(host -> assertThat(cluster.times(Set.of(host))).isNotEmpty());
        });
    }

    @ParameterizedTest
    @CsvSource({"1, 10", "2, 10", "12, 10", "3, 40"})
    void hostsTakeTurnsAndUseTheWholeBudget(int fetchers, int budget) {
        var cluster = new GroupCluster(1, fetchers, budget);
        List<Host> hosts = blogs(cluster, 100, 60);
        cluster.run(60);

        assertThat(cluster.starts.size()).isBetween(57 * budget, 60 * budget + 2 * fetchers + budget / 4);
        var counts = hosts.stream()
                .mapToInt(host -> cluster.times(Set.of(host)).size())
                .summaryStatistics();
        assertThat(counts.getMax() - counts.getMin()).isLessThanOrEqualTo(2);
        assertThat(cluster.mostAtGate).as("threads").isLessThanOrEqualTo(2 * fetchers + budget / 4);
    }

    @Test
    void twelveFetchersWithOneHostEachShareTheBudgetToo() {
        var cluster = new GroupCluster(1, 12, 10);
        Map<Integer, String> names = new HashMap<>();
        for (int n = 0; names.size() < 12; n++) {
            names.put(new Host("site" + n + ".test").partition(12), "site" + n + ".test");
        }
        names.values().forEach(name -> cluster.host(name, 1, Tier.FILE, 0, 60));
        cluster.run(60);

        assertThat(cluster.starts.size()).isBetween(570, 625);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 40", "12, 40"})
    void loneHostsKeepTheirPaceAndCostNoWriteForARequest(int fetchers, int rows) {
        var cluster = new GroupCluster(1, fetchers, 10);
        List<Host> hosts = IntStream.range(0, 20)
                .mapToObj(n -> cluster.host("site" + n + ".test", n, Tier.FILE, 0, 30))
                .toList();
        cluster.run(30);

        // 240 is one in every 125 ms. Among several fetchers, a host's second request may wait for the first reading.
        assertThat(hosts)
                .allSatisfy(host -> assertThat(cluster.times(Set.of(host)).size())
                        .isGreaterThanOrEqualTo(fetchers == 1 ? 240 : 237));
        assertThat(cluster.rowsWritten).isEqualTo(rows);
        assertThat(cluster.reads == 0).isEqualTo(fetchers == 1);
    }

    @Test
    void aLongWaitIsExplainedAndAnIdleGroupIsForgotten() {
        var cluster = new GroupCluster(1, 2, 0.5);
        blogs(cluster, 70, 1);
        cluster.run(125);

        assertThat(cluster.fetchers)
                .allSatisfy(fetcher -> assertThat(
                                fetcher.published.get("blogs.test").heldRuns())
                        .containsExactly("run"));
        assertThat(cluster.givenBack)
                .extracting(outcome -> ((Outcome.Deferred) outcome).why().detail())
                .contains("turns on blogs.test, whose hosts share 0.5 requests a second");
        cluster.run(600);
        assertThat(cluster.fetchers)
                .allSatisfy(fetcher -> assertThat(fetcher.published).isEmpty());
    }

    @Test
    void aPageInTheBrowserDoesNotWaitBehindTheWholeGroup() {
        var cluster = new GroupCluster(1, 1, 10);
        blogs(cluster, 200, 60);
        Host rendered = cluster.host("app.blogs.test", 1, Tier.FILE, 100, 100);
        cluster.run(5);
        WebUrl script = WebUrl.of("http://app.blogs.test/app.js");
        var request = Request.get(script, null, Tier.FILE, Request.Wants.ANYTHING);
        var terms = Orders.terms("render", script, Orders.EXACT, World.ORIGIN);
        for (int n = 0; n < 6; n++) {
            UUID id = UUID.randomUUID();
            cluster.offer(new Order.Browser(id, id, "reveal", cluster.now().plusSeconds(60), request, Map.of(), terms));
        }
        cluster.run(5);

        assertThat(cluster.times(Set.of(rendered))).hasSize(6);
        assertThat(cluster.starts.size()).isLessThanOrEqualTo(103);
    }

    /** In one domain and on one address. */
    private static List<Host> blogs(GroupCluster cluster, int count, int seconds) {
        return IntStream.range(0, count)
                .mapToObj(n -> cluster.host("b" + n + ".blogs.test", 1, Tier.CRAWL, 0, seconds))
                .toList();
    }

    private static int mostIn(int seconds, List<Long> times) {
        int most = 0;
        for (int first = 0, last = 0; last < times.size(); last++) {
            while (times.get(last) - times.get(first) >= seconds * World.SECOND) first++;
            most = Math.max(most, last - first + 1);
        }
        return most;
    }
}
