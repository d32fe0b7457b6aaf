package dev.amble.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.PrivateStack;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KafkaOutageTest {
    /** The broker lives in the stack's process, so killing that takes Kafka from the replicas and leaves them Postgres. */
    @Test
    void twoFrontiersAndTwoRevealsRideOutAMinuteWithoutKafkaAndThenLoseOneEach() throws InterruptedException {
        try (PrivateStack stack = PrivateStack.up()) {
            List<Child> replicas = Stream.of("frontier", "reveal", "fetcher")
                    .map(service -> stack.start("replica", service))
                    .toList();
            replicas.forEach(replica -> replica.awaitOutput("is ready"));
            try (Crawl crawl = Crawl.start(stack)) {
                crawl.awaitRequests(20);
                stack.kill();
                Thread.sleep(Duration.ofMinutes(1).toMillis());
                assertThat(replicas).allMatch(Child::isAlive);

                stack.restart();

                // The first crawl may be over already: the replicas go on while the stack is still starting.
                try (Crawl next = Crawl.start(stack)) {
                    next.awaitRequests(8);
                    stack.kill(replicas.get(0));
                    stack.kill(replicas.get(1));

                    crawl.assertEachPageStoredOnceAndPolitely();
                    next.assertEachPageStoredOnceAndPolitely();
                }
            }
        }
    }
}
