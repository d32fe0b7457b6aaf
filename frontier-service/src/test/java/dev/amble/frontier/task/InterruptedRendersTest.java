package dev.amble.frontier.task;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Document;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InterruptedRendersTest {
    private static final WebUrl URL = WebUrl.of("https://a.example/");
    private static final Document PAGE =
            new Document(URL, new BodyRef("0".repeat(64), 1), null, null, null, null, null);
    private static final int NEVER = 50;

    @ParameterizedTest
    @CsvSource(textBlock = """
            # render, cause,       items each time, deferrals until it is given up
            true,     HOST_CLOSED, 0,               6
            true,     PACE,        0,               6
            true,     PACE,        1,               50
            true,     STORE,       0,               50
            true,     RUN_STOPPED, 0,               50
            false,    HOST_CLOSED, 0,               50
            """)
    void onlyARenderThatGetsNowhereIsGivenUp(boolean render, Reason.Cause cause, int progress, int expected) {
        Purpose purpose = render ? new Purpose.Click(PAGE, List.of(URL)) : new Purpose.Page(0);
        var deferred = new Outcome.Deferred(Instant.EPOCH, new Reason(cause, "something"));
        Step step = new Step.Again(Journey.of(Errand.toPage(URL, null, purpose), null, null), null);
        int deferrals = 0;
        while (step instanceof Step.Again again && deferrals < NEVER) {
            Journey stored = Json.read(Json.write(again.journey()), Journey.class);
            step = Step.after(deferred, stored, null, target -> true, Instant.EPOCH);
            step = InterruptedRenders.limit(step, deferred, (long) progress * deferrals++);
        }

        assertThat(deferrals).isEqualTo(expected);
    }
}
