package dev.amble.frontier.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Scope;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest {
    @ParameterizedTest
    @CsvSource({
        "http://a.example/, https://www.a.example/, http://a.example/x?y, https://www.a.example/x?y",
        "http://a.example/, https://www.a.example/, http://www.a.example/x, https://www.a.example/x",
        "https://a.example/, https://a.example/, http://a.example/x, https://a.example/x",
        "http://a.example:80/, https://a.example:8443/, http://a.example/x, https://a.example:8443/x",
        "https://a.example/, https://a.example/, https://a.example:8443/x, https://a.example:8443/x",
        "https://a.example/, https://b.example/, https://a.example/x, https://a.example/x"
    })
    void twinsCountAsThePageWhereTheSeedArrived(String seed, String arrival, String link, String twin) {
        assertThat(new Home(WebUrl.of(seed), WebUrl.of(arrival)).twin(WebUrl.of(link)))
                .hasToString(twin);
    }

    @Test
    void aPatternThatStallsLeavesTheUrlOutAndSaysSo() {
        Bounds bounds = Bounds.of(new Scope(null, null, List.of(), List.of("(.*a){25}b"), List.of()));

        assertThat(bounds.complaints()).isEmpty();
        assertThat(bounds.admits(WebUrl.of("https://x.example/" + "a".repeat(60))))
                .isFalse();
        assertThat(bounds.complaints()).singleElement().asString().contains("(.*a){25}b");
    }
}
