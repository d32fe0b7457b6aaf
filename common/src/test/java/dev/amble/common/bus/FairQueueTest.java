package dev.amble.common.bus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FairQueueTest {
    private static final long SECOND = 1_000_000_000;

    private final FairQueue<Body> queue = new FairQueue<>(new FairQueue.Limits(3, 400, 1000), 0);
    private long now;

    @Test
    void aRunAloneGetsEveryThreadHoweverSlowItIs() {
        offer("slow", 9);
        List<Body> started = startAll();
        assertThat(started).hasSize(3);

        now += 10 * SECOND;
        started.forEach(body -> queue.end(body, 10 * SECOND));
        assertThat(startAll()).hasSize(3);
    }

    @Test
    void aQuickRunStartsAtOnceAndSoonHasEveryUsualThread() {
        offer("slow", 9);
        startAll();
        offer("quick", 5);
        List<Body> first = startAll();
        assertThat(first).extracting(Body::run).containsExactly("quick");

        now += 2 * SECOND;
        queue.end(first.get(0), 1000);
        assertThat(startAll()).extracting(Body::run).containsExactly("quick", "quick", "quick");
    }

    @Test
    void aSlowRunKeepsToOneThreadBetweenTheMessagesOfAnother() {
        offer("slow", 9);
        List<Body> slow = startAll();
        now += 10 * SECOND;
        offer("quick", 1);
        queue.end(startAll().get(0), 1000);
        slow.forEach(body -> queue.end(body, 10 * SECOND));

        assertThat(startAll()).hasSize(1);
    }

    @Test
    void threadsAreBoundedAndRunsTakeTurnsForThem() {
        IntStream.range(0, 20).forEach(run -> offer("run" + run, 2));
        List<Body> started = startAll();
        assertThat(started).hasSize(3 + FairQueue.SPARE_THREADS);

        queue.end(started.get(0), 1000);
        assertThat(startAll()).extracting(Body::run).containsExactly("run" + started.size());
    }

    @Test
    void pastItsShareOfMemoryAQuickRunIsRefusedAndASlowOneUnloaded() {
        offer("run", 1);
        startAll();
        offer("run", 40);
        assertThat(queue.offer(new Body("run"), now)).isFalse();

        now += SECOND;
        assertThat(offer("run", 960)).allMatch(body -> body.bytes() == 0);
        assertThat(queue.offer(new Body("run"), now)).as("past the count").isFalse();
        assertThat(offer("other", 1)).allMatch(body -> body.bytes() > 0);
    }

    private List<Body> offer(String run, int count) {
        List<Body> bodies = Stream.generate(() -> new Body(run)).limit(count).toList();
        bodies.forEach(body -> assertThat(queue.offer(body, now)).isTrue());
        return bodies;
    }

    private List<Body> startAll() {
        return Stream.generate(() -> queue.start(now))
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .toList();
    }

    private static final class Body implements FairQueue.Member {
        private final String run;
        private long bytes = 10;

        Body(String run) {
            this.run = run;
        }

        @Override
        public String run() {
            return run;
        }

        @Override
        public long bytes() {
            return bytes;
        }

        @Override
        public void unload() {
            bytes = 0;
        }
    }
}
