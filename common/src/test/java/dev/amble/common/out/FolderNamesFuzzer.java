package dev.amble.common.out;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.item.Item;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Any names, offered to a folder with any manifest: all items arrive, inside it, and nothing is overwritten. */
public final class FolderNamesFuzzer {
    private static final Pattern NOT_ON_WINDOWS =
            Pattern.compile("(?is).*[\\p{Cc}\\\\:*?\"<>|].*|.*[. ]|(con|prn|aux|nul|(com|lpt)[\\d¹²³]) *(\\..*)?");

    private FolderNamesFuzzer() {}

    /** A first line of names, with commas between, and then what the manifest holds. */
    public static void fuzzerTestOneInput(byte[] data) throws IOException {
        String[] parts = new String(data, UTF_8).split("\n", 2);
        check(List.of(parts[0].split(",", 4)), parts.length > 1 ? parts[1] : "");
    }

    static void check(List<String> names, String manifest) throws IOException {
        Path temp = Files.createTempDirectory("amble-names");
        try {
            Path out = Files.createDirectory(temp.resolve("out"));
            Files.writeString(out.resolve("a.png"), "the user's");
            Files.createSymbolicLink(out.resolve("link"), temp);
            Files.createSymbolicLink(out.resolve("b.png"), temp.resolve("outside"));
            Files.writeString(out.resolve(Manifest.NAME), manifest);
            List<Item> items = IntStream.range(0, names.size())
                    .mapToObj(n -> item(names.get(n), "body " + n))
                    .toList();
            for (int twice = 0; twice < 2; twice++) {
                try (var folder = new OutFolder(out)) {
                    folder.write(
                            items,
                            item -> Optional.of(
                                    new ByteArrayInputStream(item.url().getBytes(UTF_8))));
                }
            }
            assertThat(temp.toFile().list()).containsExactly("out");
            assertThat(out.resolve("a.png")).hasContent("the user's");
            assertWhole(out, items);
        } finally {
            org.springframework.util.FileSystemUtils.deleteRecursively(temp);
        }
    }

    private static void assertWhole(Path out, List<Item> items) throws IOException {
        List<String> lines =
                List.of(Files.readString(out.resolve(Manifest.NAME)).split("\n"));
        List<String> files = new ArrayList<>();
        for (String text : lines.subList(lines.size() - items.size(), lines.size())) {
            JsonNode line = Json.MAPPER.readTree(text);
            String file = line.path("file").asString();
            assertThat(out.resolve(file)).hasContent(line.path("url").asString());
            assertThat(file.split("/"))
                    .noneMatch(NOT_ON_WINDOWS.asMatchPredicate())
                    .allSatisfy(segment -> {
                        assertThat(segment.getBytes(UTF_8).length).isLessThan(256);
                        assertThat(Normalizer.normalize(segment, Normalizer.Form.NFD)
                                        .length())
                                .isLessThan(256);
                    });
            files.add(Normalizer.normalize(file, Normalizer.Form.NFD).toUpperCase(Locale.ROOT));
        }
        assertThat(files).doesNotHaveDuplicates();
    }

    /** Its URL is also its body. */
    private static Item item(String file, String body) {
        String sha256 = HexFormat.of().formatHex(Digests.sha256().digest(body.getBytes(UTF_8)));
        return Json.MAPPER.convertValue(
                Map.of(
                        "id",
                        Digests.key(body),
                        "run",
                        "r",
                        "kind",
                        "images",
                        "sha256",
                        sha256,
                        "url",
                        body,
                        "bytes",
                        body.length(),
                        "file",
                        file),
                Item.class);
    }
}
