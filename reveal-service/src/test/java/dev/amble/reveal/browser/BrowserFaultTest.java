package dev.amble.reveal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Reason;
import dev.amble.common.message.RenderOrder;
import dev.amble.reveal.browser.chromium.Browsers;
import dev.amble.reveal.browser.chromium.DeadProxy;
import dev.amble.reveal.browser.tab.Tab;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
@Tag("server")
class BrowserFaultTest {
    private static final RenderOrder.Goal SNAPSHOT = new RenderOrder.Snapshot(new Reading.Page(false, null));

    @RegisterExtension
    final BrowserFixture stage = new BrowserFixture();

    @Test
    void aHungPageCostsThatPageOnly() {
        var impatient = new Tab.Limits(Duration.ofMinutes(1), Duration.ofSeconds(2));

        assertFailed(
                stage.render("<script>for (;;);</script>", SNAPSHOT, impatient), Reason.Cause.BROWSER, false, "hung");
        assertThat(stage.render("<title>Next</title>", SNAPSHOT)).isInstanceOf(Outcome.Read.class);
    }

    @Test
    void aPageThatEatsMemoryCrashesAlone() {
        String greedy = "<script>const kept = []; for (;;) kept.push(new Array(1e6).fill(0.5));</script>";

        assertFailed(stage.render(greedy, SNAPSHOT), Reason.Cause.BROWSER, true, "crashed");
        assertThat(stage.render("<title>Next</title>", SNAPSHOT)).isInstanceOf(Outcome.Read.class);
    }

    @Test
    void aSnapshotThatWouldFillTheHeapFailsThatPageForGood() {
        String huge = "<body><script>document.body.hidden = true; document.body.append('가'.repeat(9e6))</script>";

        assertFailed(stage.render(huge, SNAPSHOT), Reason.Cause.BROWSER, false, "the rendered page is");
        assertThat(stage.render("<title>Next</title>", SNAPSHOT)).isInstanceOf(Outcome.Read.class);
    }

    @Test
    void withoutChromiumTheOutcomeSaysHowToInstallIt(@TempDir Path empty) throws IOException {
        try (Browsers none = BrowserFixture.browsers(empty.resolve("chromium").toString())) {
            Outcome outcome = stage.render("<p>".getBytes(UTF_8), SNAPSHOT, none, BrowserFixture.PATIENT);

            assertFailed(outcome, Reason.Cause.NO_BROWSER, false, "apt install chromium");
        }
    }

    @Test
    void anUnreachableChromeSaysHowToStartIt() throws IOException {
        try (var closedPort = new DeadProxy()) {
            var goal = new RenderOrder.Scroll(
                    BrowserFixture.recipe(Recipe.ScrollDriver.WHEEL, closedPort.address(), 100), 40);

            assertFailed(stage.render("<p>", goal), Reason.Cause.NO_BROWSER, false, "--remote-debugging-port=");
        }
    }

    private static void assertFailed(Outcome outcome, Reason.Cause cause, boolean passing, String phrase) {
        assertThat(outcome).isInstanceOfSatisfying(Outcome.Failed.class, failed -> {
            assertThat(failed.why().detail()).contains(phrase);
            assertThat(failed.why().cause()).isEqualTo(cause);
            assertThat(failed.passing()).isEqualTo(passing);
        });
    }
}
