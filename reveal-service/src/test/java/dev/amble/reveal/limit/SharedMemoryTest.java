package dev.amble.reveal.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SharedMemoryTest {
    private static final long MB = 1 << 20;

    private final SharedMemory memory = new SharedMemory(10 * MB);

    @Test
    void whileOneRunHasThePlaceOnlyOthersBorrowAndOnlyAsFarAsTheReserveGoes() throws InterruptedException {
        SharedMemory.Claim slow = memory.claimFor("slow");
        slow.growTo(100 * MB);
        Thread sameRun = waitingFor("slow", MB);
        SharedMemory.Claim other = memory.claimFor("other");
        other.growTo(8 * MB);
        Thread pastTheReserve = waitingFor("third", 8 * MB);

        other.release();
        memory.claimFor("fourth").growTo(8 * MB);
        assertThat(sameRun.isAlive()).isTrue();

        slow.release();
        sameRun.join();
        pastTheReserve.join();
    }

    private Thread waitingFor(String run, long bytes) {
        var reading = new Thread(() -> {
            SharedMemory.Claim claim = memory.claimFor(run);
            claim.growTo(bytes);
            claim.release();
        });
        reading.start();
        await().atMost(Duration.ofMinutes(1)).until(() -> reading.getState() == Thread.State.WAITING);
        return reading;
    }
}
