package dev.amble.common.out;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NothingOverwrittenTest {
    @Provide
    Arbitrary<List<String>> names() {
        return Arbitraries.of(
                        "a",
                        "A",
                        "b",
                        ".png",
                        "-2",
                        "..",
                        "/",
                        "\\",
                        ".",
                        " ",
                        ":",
                        "%2e%2e%2f",
                        "link",
                        "CON",
                        "com¹",
                        "manifest.jsonl",
                        "records.jsonl",
                        ".amble-partial",
                        "σ",
                        "ς",
                        "가",
                        "\u1100\u1161",
                        "한".repeat(90),
                        "ǖ".repeat(120),
                        "\0",
                        "😀")
                .list()
                .ofMaxSize(4)
                .map(pieces -> String.join("", pieces))
                .list()
                .ofMinSize(1)
                .ofMaxSize(5);
    }

    @Property(seed = "7", tries = 200)
    void anyNamesGiveFilesOfTheirOwnInsideTheFolder(@ForAll("names") List<String> names) throws IOException {
        FolderNamesFuzzer.check(Stream.concat(names.stream(), names.stream()).toList(), "");
    }

    @Test
    void aManifestThatIsALinkIsNotWrittenThrough(@TempDir Path temp) throws IOException {
        Path out = Files.createDirectory(temp.resolve("out"));
        Files.createSymbolicLink(out.resolve("manifest.jsonl"), temp.resolve("outside"));

        assertThatThrownBy(() -> OutFolder.check(out)).hasMessageContaining("manifest.jsonl is a link");
        try (var folder = new OutFolder(out)) {
            assertThatThrownBy(() -> folder.write(List.of(), item -> Optional.empty()))
                    .hasMessageContaining("is a link");
        }
        assertThat(temp.resolve("outside")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"my notes", "[1, 2]", "{\"mine\": 1, "})
    void aUsersOwnTextInTheManifestStays(String text, @TempDir Path out) throws IOException {
        Files.writeString(out.resolve("manifest.jsonl"), text);

        try (var folder = new OutFolder(out)) {
            folder.write(List.of(), item -> Optional.empty());
        }

        assertThat(Files.readString(out.resolve("manifest.jsonl"))).isEqualTo(text + "\n");
    }
}
