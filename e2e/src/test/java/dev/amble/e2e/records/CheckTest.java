package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import org.junit.jupiter.api.Test;

class CheckTest {
    @Test
    void itShowsOneListingAndOnePageAndStoresNothing() {
        try (var board = new Board(30, 10)) {
            Child.Result check = Installation.shared()
                    .amble("check", board.job("check-only", ""))
                    .succeeded();

            assertThat(check.out()).contains("tr.post", "td.date", ".price", "1,000원", "1000");
            assertThat(board.site.requested()).containsExactly("/robots.txt", "/notices", "/view?no=1");
            assertThat(Examples.records("check-only", "items")).isEmpty();
        }
    }
}
