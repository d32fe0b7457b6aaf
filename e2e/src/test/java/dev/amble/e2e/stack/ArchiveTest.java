package dev.amble.e2e.stack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ArchiveTest {
    @Test
    void unpackedElsewhereItRunsTheDemoOnItsOwnPostgres() throws IOException {
        Path archive = Machine.packaged("cli", ".tar.gz");
        String name = archive.getFileName().toString().replace(".tar.gz", "");
        try (var stack = new PrivateStack(Map.of())) {
            Path apps = Files.createDirectory(stack.folder().resolve("my apps"));
            Child.start(apps, Map.of(), List.of("tar", "-xzf", archive.toString()))
                    .finish()
                    .succeeded();
            Path link =
                    Files.createSymbolicLink(stack.folder().resolve("amble"), Path.of("my apps", name, "bin/amble"));
            Map<String, String> variables = Map.of(
                    "AMBLE_HOME",
                    stack.home().root().toString(),
                    "AMBLE_POSTGRES",
                    "portable",
                    "JAVA_HOME",
                    System.getProperty("java.home"),
                    "LC_ALL",
                    "C");
            Function<List<String>, Child.Result> run =
                    command -> stack.adopt(Child.start(stack.folder(), variables, command))
                            .finish()
                            .succeeded();

            assertThat(run.apply(List.of(link.toString(), "--version")).out()).contains(name.replace("amble-", ""));
            assertThat(run.apply(List.of(link.toString(), "demo", "--out", "out", "--json"))
                            .summary()
                            .saved())
                    .isEqualTo(12);

            assertThat(Scratch.filesIn(stack.folder().resolve("out"))).hasSizeGreaterThan(12);
            assertThat(stack.home().root().resolve("postgres/data/PG_VERSION")).hasContent("17");
            assertThat(apps.resolve(name + "/LICENSE")).content().contains("Apache License");
            assertThat(apps.resolve(name + "/completion/amble.bash")).content().contains("--multiplier");
        }
    }
}
