package dev.amble.fetcher.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.StoreException;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OwnFaultsTest {
    private static final WebUrl URL = WebUrl.of("http://example.test/large.jpg");
    private static final StoreException REFUSED = new StoreException("it answered 413", new IOException());

    @Test
    void anOrderWhoseAnswersAreLostWaitsForTheStoreTwiceAndThenForItsUser() {
        List<Long> probes = new ArrayList<>();
        var lost = new StoreFailurePolicy((fault, bytes) -> probes.add(bytes));

        assertThat(Stream.of(0, 0, 0, 1)
                        .<Class<?>>map(resumedAt -> lost.outcome(task(resumedAt), REFUSED, 500, Instant.EPOCH)
                                .getClass()))
                .containsExactly(
                        Outcome.Deferred.class, Outcome.Deferred.class, Outcome.Halted.class, Outcome.Deferred.class);
        assertThat(probes).containsOnly(500L);
    }

    @Test
    void aWriteIsRepeatedUntilTheDatabaseTakesIt() {
        var writes = new RetryingWriter();
        List<Optional<String>> faults = new ArrayList<>();

        String result = writes.complete(() -> {
            faults.add(writes.fault());
            if (faults.size() > 1) return "stored";
            throw new IllegalStateException(new SQLException("disk full\n  Detail: session=secret", "53100"));
        });

        assertThat(result).isEqualTo("stored");
        assertThat(faults).containsExactly(Optional.empty(), Optional.of("the database (disk full)"));
        assertThat(writes.fault()).isEmpty();
    }

    @Test
    void aWriteThatCanNeverSucceedStopsNothingElse() {
        var writes = new RetryingWriter();

        assertThatIllegalStateException()
                .isThrownBy(() -> writes.complete(() -> {
                    throw new IllegalStateException(new SQLException("value too long", "22001"));
                }));
        assertThat(writes.fault()).isEmpty();
    }

    private static Order task(int resumedAt) {
        return Orders.task(
                new Ticket(1, 1),
                1,
                URL,
                Tier.FILE,
                Orders.terms("run", URL, Orders.EXACT, Instant.ofEpochSecond(resumedAt)));
    }
}
