package dev.amble.fetcher.handler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import java.net.URL;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class RepeatedTasksTest {
    private static final WebUrl URL = WebUrl.of("http://example.test/");

    private final TasksInProgress held = new TasksInProgress();

    @Test
    void aLaterReleaseTakesOverTheOutcome() {
        assertThat(held.take(task(1, 1))).isTrue();
        assertThat(held.take(task(2, 1))).isFalse();
        assertThat(held.end(task(1, 1)).release()).isEqualTo(2);
    }

    @Test
    void aReleaseIsDroppedOnlyWhileItIsHeld() {
        held.take(task(1, 1));
        assertThat(held.take(task(1, 1))).isFalse();
        held.end(task(1, 1));
        assertThat(held.take(task(1, 1))).isTrue();
    }

    @Test
    void aNewEpochDoesNotWaitForTheOld() {
        held.take(task(1, 1));
        assertThat(held.take(task(2, 2))).isTrue();
        assertThat(held.end(task(1, 1)).release()).isEqualTo(1);
    }

    private static Order.Task task(int release, long epoch) {
        return Orders.task(
                new Ticket(7, release), epoch, URL, Tier.CRAWL, Orders.terms("run", URL, Pace.DEFAULT, Instant.EPOCH));
    }
}
