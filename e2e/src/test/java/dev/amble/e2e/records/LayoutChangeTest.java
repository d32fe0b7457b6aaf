package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutChangeTest {
    @Test
    void wrongValuesAlertAndTheNextGoodRunRecoversThem() {
        try (var board = new Board(3, 4)) {
            Path job = board.job("layout-change", "");
            RunSummary before = Examples.run(job);

            board.posts += 6;
            board.layout = Board.Layout.MOVED;
            RunSummary changed = Examples.run(job);
            int keptMeanwhile = Examples.records("layout-change", "items").size();

            board.layout = Board.Layout.NORMAL;
            RunSummary after = Examples.run(job);

            assertThat(List.of(before, changed, after)).map(RunSummary::saved).containsExactly(3L, 0L, 6L);
            assertThat(changed.status()).isEqualTo(RunSummary.Status.ALERTED);
            assertThat(changed.invalid()).isEqualTo(6);
            assertThat(changed.alerts())
                    .anySatisfy(alert -> assertThat(alert.message()).contains(".price", "1+1"));
            assertThat(keptMeanwhile).isEqualTo(3);
            assertThat(after.status()).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(Examples.records("layout-change", "items"))
                    .map(post -> post.get("price").asInt() / 1000)
                    .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8, 9);
            assertThat(board.requests("/view")).isEqualTo(3 + 6 + 6);
        }
    }
}
