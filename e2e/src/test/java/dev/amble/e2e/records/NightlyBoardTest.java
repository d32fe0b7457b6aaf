package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class NightlyBoardTest {
    @Test
    void anErrorPageSentAsSuccessDoesNotMoveTheMark() {
        try (var board = new Board(20, 20)) {
            Path job = Examples.copy("board", "busy-board", board.site);
            Examples.run(job);

            board.posts += 45;
            board.layout = Board.Layout.BUSY;
            RunSummary cutShort = Examples.run(job);
            board.layout = Board.Layout.NORMAL;
            RunSummary after = Examples.run(job);

            assertThat(cutShort.alerts().toString()).contains("an error page came in its place");
            assertThat(List.of(cutShort.saved(), after.saved())).containsExactly(20L, 25L);
        }
    }

    @Test
    void theSecondNightTakesOnlyTheNewPosts() {
        try (var board = new Board(500, 100)) {
            Path job = Examples.copy("board", "nightly-board", board.site);

            RunSummary first = Examples.run(job);
            board.posts += 40;
            RunSummary second = Examples.run(job);
            RunSummary third = Examples.run(job);

            assertThat(List.of(first, second, third)).map(RunSummary::status).containsOnly(RunSummary.Status.COMPLETE);
            assertThat(List.of(first, second, third)).map(RunSummary::saved).containsExactly(500L, 40L, 0L);
            assertThat(board.requests("/notices")).isEqualTo(5 + 1 + 1);
            assertThat(Examples.records("nightly-board", "items")).hasSize(540).allSatisfy(post -> {
                assertThat(post.get("title").asString()).isEqualTo("공지 " + post.get("number"));
                assertThat(post.get("views").asInt()).isEqualTo(12_000);
            });
            board.site.assertSpaced(0.5);
        }
    }
}
