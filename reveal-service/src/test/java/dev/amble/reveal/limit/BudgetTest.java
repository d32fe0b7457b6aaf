package dev.amble.reveal.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final long QUARTER = Runtime.getRuntime().maxMemory() / 4;

    @Test
    void aReadingEndsWhenItsTimeIsUp() {
        assertThatThrownBy(() -> Budget.within(Duration.ZERO, () -> holding(0)))
                .hasMessageContaining("takes more than");
    }

    @Test
    void whatAnInnerReadingHeldIsGivenBack() {
        assertThat(Budget.within(() -> Budget.within(() -> holding(QUARTER)) && holding(QUARTER)))
                .isTrue();
    }

    @Test
    void aRefusedReadingFreesThePlaceOfALargeOne() {
        assertThatThrownBy(() -> Budget.within(() -> holding(QUARTER) && holding(QUARTER)))
                .isInstanceOf(OverLimitException.class);

        assertThat(CompletableFuture.supplyAsync(() -> Budget.within(() -> holding(QUARTER))))
                .succeedsWithin(Duration.ofMinutes(1));
    }

    private static boolean holding(long bytes) {
        Budget.hold(bytes);
        return true;
    }
}
