package dev.amble.common.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StuckChoreDetectorTest {
    private final AtomicLong nanos = new AtomicLong();
    private final StuckChoreDetector detector = new StuckChoreDetector(nanos::get);
    private final Semaphore answers = new Semaphore(0);
    private final AtomicInteger calls = new AtomicInteger();
    private Chore chore;

    @AfterEach
    void stop() {
        answers.release(100);
        chore.stop();
    }

    @Test
    void aRoundThatWaitsTooLongForOneCallIsStuckButALongRoundIsNot() {
        start(() -> {
            for (int i = 0; i < 3; i++) call();
        });
        awaitCall(1);
        assertThat(stuckAfter(Duration.ZERO)).isEmpty();
        assertThat(stuckAfter(Duration.ofMinutes(4))).isEmpty();

        answers.release();
        awaitCall(2);

        assertThat(stuckAfter(Duration.ofMinutes(4))).isEmpty();
        assertThat(stuckAfter(Duration.ofMinutes(6))).containsExactly("Sample");
    }

    @Test
    void aChoreThatRestsIsNotStuck() {
        start(calls::incrementAndGet);
        await().until(() -> calls.get() == 1 && chore.threadInRound() == null);

        assertThat(stuckAfter(Duration.ZERO)).isEmpty();
        assertThat(stuckAfter(Duration.ofHours(1))).isEmpty();
    }

    @Test
    void aChoreWhoseThreadHasDiedIsStuckAtOnce() {
        start(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> {});
            throw new StackOverflowError();
        });

        await().untilAsserted(() -> assertThat(stuckAfter(Duration.ZERO)).containsExactly("Sample"));
    }

    private void start(Runnable round) {
        chore = new Sample(round);
        chore.start();
    }

    private void call() {
        calls.incrementAndGet();
        answers.acquireUninterruptibly();
    }

    private void awaitCall(int number) {
        await().during(Duration.ofMillis(200))
                .until(() -> calls.get() == number && chore.threadInRound().getState() == Thread.State.WAITING);
    }

    private List<String> stuckAfter(Duration time) {
        nanos.addAndGet(time.toNanos());
        return detector.stuckAmong(List.of(chore));
    }

    private static final class Sample extends Chore {
        private final Runnable round;

        Sample(Runnable round) {
            super(Duration.ofDays(1));
            this.round = round;
        }

        @Override
        protected void work() {
            round.run();
        }
    }
}
