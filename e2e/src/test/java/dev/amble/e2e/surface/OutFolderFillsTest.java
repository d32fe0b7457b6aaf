package dev.amble.e2e.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutFolderFillsTest {
    private final Installation amble = Installation.shared();

    @TempDir
    Path temp;

    @Test
    void aSecondRunAndAnExportAddNoCopyAndTheRunsCompare() throws IOException {
        try (Site site = Site.start().gallery(3)) {
            RunSummary first = amble.run("images", site.url("/"), "--multiplier", 0.5);
            Path out = amble.folder().resolve("amble-out/" + first.run());
            Folders.assertWhole(out, 3);
            assertThat(Folders.manifest(out)).allSatisfy(line -> {
                assertThat(line.get("page").asString()).isEqualTo(site.url("/"));
                assertThat(line.get("width").asInt()).isEqualTo(1200);
                assertThat(line.get("foundBy").asString()).isNotBlank();
            });

            Child.Result second =
                    amble.amble("images", site.url("/"), "--multiplier", 0.5, "--limit", 2, "--out", out, "--json");
            amble.amble("export", first.run(), "--format", "files", "--out", out)
                    .succeeded();

            assertThat(second.succeeded().err()).contains("already run within the hour");
            Folders.assertWhole(out, 3);
            assertThat(amble.amble("compare", first.run(), second.summary().run())
                            .succeeded()
                            .out())
                    .contains("network", "wait", "scroll", "reveal")
                    .doesNotContain(second.summary().run() + " is faster");
        }
    }

    @Test
    void aClientOfAServerFillsItsOwnFolder() throws IOException {
        try (Site site = Site.start().pages(3)) {
            RunSummary run = amble.startWith(
                            Map.of("AMBLE_TOKEN", amble.endpoints().token()),
                            "pages",
                            site.url("/"),
                            "--multiplier",
                            0.5,
                            "--server",
                            amble.endpoints().api(),
                            "--out",
                            temp.resolve("{run}"),
                            "--json")
                    .finish()
                    .succeeded()
                    .summary();

            assertThat(run.out()).isNull();
            Folders.assertWhole(temp.resolve(run.run()), 3);
            assertThat(temp.resolve(run.run()).resolve("Page 1.html")).exists();
        }
    }

    @Test
    void aFolderThatBreaksPausesTheRunUntilItIsMended() throws IOException {
        assumeTrue(amble instanceof PrivateStack, "only the local stack fills folders");
        Path out = Files.createFile(temp.resolve("site"));
        try (Site site = Site.start().pages(2)) {
            String run = amble.api()
                    .post(
                            "/api/runs",
                            Map.of(
                                    "kind",
                                    "pages",
                                    "seeds",
                                    List.of(site.url("/")),
                                    "multiplier",
                                    0.5,
                                    "out",
                                    out.toString()))
                    .as(RunSummary.class)
                    .run();

            RunSummary paused = amble.awaitVerdict(run);
            assertThat(paused.status()).isEqualTo(RunSummary.Status.PAUSED);
            assertThat(paused.alerts())
                    .singleElement()
                    .satisfies(alert -> assertThat(alert.message()).contains(out + " is not a folder"));

            Files.delete(out);
            RunSummary resumed = amble.run("resume", run);
            assertThat(resumed.status()).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(resumed.alerts()).isEmpty();
            Folders.assertWhole(out, 2);
        }
    }
}
