package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FailureSaysWhyTest {
    private final Installation amble = Installation.shared();

    @Test
    void anUnreachableHost() {
        Site gone = Site.start();
        gone.close();

        assertAlerts(amble.amble("pages", gone.url("/"), "--multiplier", 0.5), "refused");
    }

    @Test
    void aSiteClosedByRobots() {
        try (Site site =
                Site.start().pages(1).file("/robots.txt", Response.of("text/plain", "User-agent: *\nDisallow: /"))) {
            assertAlerts(amble.amble("pages", site.url("/")), "robots.txt");
        }
    }

    @Test
    void aPageWithoutPictures() {
        try (Site site = Site.start().pages(1)) {
            assertAlerts(amble.amble("images", site.url("/"), "--render", "never"), "picture");
        }
    }

    @Test
    void aWrongToken() {
        Child.Result result = amble.startWith(
                        Map.of("AMBLE_TOKEN", "wrong"),
                        "runs",
                        "--server",
                        amble.endpoints().api())
                .finish();

        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.err().lines()).singleElement().asString().contains("AMBLE_TOKEN");
    }

    private static void assertAlerts(Child.Result result, String words) {
        assertThat(result.exit()).as("%s", result).isEqualTo(1);
        assertThat(result.err().lines().filter(line -> line.startsWith("Alert: ")))
                .singleElement()
                .asString()
                .containsIgnoringCase(words);
        assertThat(result.err()).doesNotContain("Exception", "\tat ");
        assertThat(result.out()).contains("alerted");
    }
}
