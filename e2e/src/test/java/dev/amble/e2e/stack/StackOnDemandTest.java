package dev.amble.e2e.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.cli.stack.LocalStack;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StackOnDemandTest {
    @Test
    void racingCommandsShareOneStackWhichFinishesItsWorkAndThenStops() {
        Map<String, String> variables = Map.of(
                // On a busy machine a command can need seconds between the stack's start and its own first request.
                "AMBLE_IDLE",
                "15s",
                // Meant for some other program of the user's.
                "SPRING_DATASOURCE_HIKARI_JDBCURL",
                "jdbc:other:database",
                "SPRING_KAFKA_SECURITY_PROTOCOL",
                "SSL",
                "SERVER_SERVLET_CONTEXT_PATH",
                "/elsewhere");
        try (var amble = new PrivateStack(variables);
                Site first = Site.start().pages(6);
                Site second = Site.start().pages(6)) {
            List<Child> commands = Stream.of(first, second)
                    .map(site -> amble.start("pages", site.url("/"), "--detach", "--out", site.host()))
                    .toList();
            commands.forEach(command -> command.finish().succeeded());
            assertThat(commands.get(0).output() + commands.get(1).output()).contains("Starting the local stack");

            await().atMost(Installation.PATIENCE)
                    .until(() -> LocalStack.running(amble.home()).isEmpty());

            for (Site site : List.of(first, second)) {
                assertThat(amble.folder().resolve(site.host()).resolve("manifest.jsonl"))
                        .content()
                        .hasLineCount(6);
            }
            await().atMost(Installation.PATIENCE)
                    .untilAsserted(() -> assertThat(amble.amble("status").out()).contains("is not running"));
            assertThat(amble.home().log())
                    .content()
                    .containsOnlyOnce("stack is up")
                    .contains("stack is idle");
            assertThat(amble.home().root().resolve("postgres/data/postmaster.pid"))
                    .doesNotExist();
        }
    }

    @Test
    void aStackThatCannotStartSaysWhyInOneLine() {
        try (var amble = new PrivateStack(Map.of("AMBLE_IDLE", "soon"))) {
            Child.Result refusal = amble.amble("runs");

            assertThat(refusal.exit()).isOne();
            assertThat(refusal.err()).hasLineCount(2).contains("AMBLE_IDLE must be a time", "'soon'");
        }
    }

    @Test
    void aHomeThatIsAFileIsNamedWithTheRemedy() throws IOException {
        try (var amble = new PrivateStack(Map.of())) {
            Files.createFile(amble.home().root());
            Child.Result refusal = amble.amble("up");

            assertThat(refusal.exit()).isOne();
            assertThat(refusal.err()).hasLineCount(1).contains("is not a folder", "Set AMBLE_HOME");
            Files.delete(amble.home().root());
        }
    }
}
