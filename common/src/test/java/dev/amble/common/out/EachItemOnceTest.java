package dev.amble.common.out;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.item.Item;
import dev.amble.common.text.Digests;
import dev.amble.common.text.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class EachItemOnceTest {
    private static final Map<String, byte[]> STORE = new ConcurrentHashMap<>();
    private static final OutFolder.Bodies BODIES =
            item -> Optional.ofNullable(STORE.get(item.sha256())).map(ByteArrayInputStream::new);

    @TempDir
    Path temp;

    private Path out;

    @BeforeEach
    void nameTheFolder() {
        out = temp.resolve("out");
    }

    @Test
    void anItemOfferedAgainAddsNothing() throws IOException {
        Item item = image("r1", "a.png", "one");
        write(item, item);
        write(item);

        assertThat(files()).containsExactly("a.png");
        assertThat(manifest())
                .singleElement()
                .satisfies(line -> assertThat(line.propertyNames())
                        .contains(
                                "url", "page", "title", "file", "sha256", "width", "height", "foundBy", "small", "id"));
    }

    @Test
    void namesAreMadeUniqueWhateverTheirCaseAndNothingIsOverwritten() throws IOException {
        Files.writeString(Files.createDirectory(out).resolve("a.png"), "the user's");

        write(image("r1", "a.png", "one"), image("r1", "A-2.PNG", "two"), image("r1", "Manifest.jsonl", "three"));

        assertThat(files()).containsExactly("A-2-2.PNG", "Manifest-2.jsonl", "a-2.png", "a.png");
        assertThat(out.resolve("a.png")).hasContent("the user's");
    }

    @ParameterizedTest
    @CsvSource({
        "../../up.png, up.png",
        "/etc/abs.png, etc/abs.png",
        "album/a.png, album/a.png",
        "link/a.png, link_a.png",
        "manifest.jsonl/a.png, manifest.jsonl_a.png",
        ".hidden.png, _hidden.png",
        "..\\up.png, _._up.png",
        "'..', item"
    })
    void noNameLeadsOutside(String wanted, String given) throws IOException {
        Files.createSymbolicLink(Files.createDirectory(out).resolve("link"), temp);

        write(image("r1", wanted, "one"));

        assertThat(files()).containsExactly(given);
        assertThat(temp.toFile().list()).containsExactly("out");
    }

    @Test
    void aLongNameIsCutAndKeepsItsExtension() throws IOException {
        write(image("r1", "x".repeat(400) + ".png", "one"));

        assertThat(files()).containsExactly("x".repeat(230) + ".png");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 40, Integer.MAX_VALUE})
    void aWriterKilledInItsLastLineRepeatsNothing(int bytesLost) throws IOException {
        Item[] items = {image("r1", "a.png", "one"), record("r1", "k", 1), image("r1", "a.png", "two")};
        write(items);
        String whole = Files.readString(out.resolve("manifest.jsonl"));
        Files.writeString(out.resolve("manifest.jsonl"), whole.substring(0, Math.max(0, whole.length() - bytesLost)));
        Files.writeString(out.resolve(".amble-partial"), "half a file");

        write(items);

        assertThat(Files.readString(out.resolve("manifest.jsonl"))).isEqualTo(whole);
        assertThat(files()).containsExactly("a-2.png", "a.png", "records.jsonl");
        assertThat(Files.readAllLines(out.resolve("records.jsonl"))).hasSize(1);
    }

    @Test
    void aLaterRunAddsNoSecondCopyAndRestoresADeletedFile() throws IOException {
        write(image("r1", "a.png", "one"), image("r1", "b.png", "two"));
        Files.delete(out.resolve("b.png"));

        write(image("r2", "a.png", "one"), image("r2", "moved.png", "two"), image("r2", "c.png", "three"));

        assertThat(files()).containsExactly("a.png", "b.png", "c.png");
        assertThat(manifest())
                .map(line -> line.get("file").asString())
                .containsExactly("a.png", "b.png", "b.png", "c.png");
    }

    @Test
    void aWithdrawnItemLeavesWithItsLineAndFreesItsName() throws IOException {
        Item small = image("r1", "a.png", "small");
        ObjectNode withdrawn = Json.MAPPER.<ObjectNode>valueToTree(small).put("withdrawn", true);
        write(small, image("r1", "b.png", "two"));

        write(image("r1", "a.png", "large"), Json.MAPPER.treeToValue(withdrawn, Item.class));

        assertThat(files()).containsExactly("a.png", "b.png");
        assertThat(out.resolve("a.png")).hasContent("large");
        assertThat(manifest()).map(line -> line.get("file").asString()).containsExactly("b.png", "a.png");
    }

    @Test
    void aRecordGetsALineForEachChange() throws IOException {
        write(record("r1", "k", 1), record("r2", "k", 1), record("r3", "k", 2), record("r4", "k", 1));

        String line = "{\"price\":%d,\"_list\":\"top\",\"_key\":\"k\",\"_url\":\"http://site.test/k\",\"_parents\":[]}";
        assertThat(Files.readAllLines(out.resolve("records.jsonl")))
                .containsExactly(line.formatted(1), line.formatted(2), line.formatted(1));
    }

    @Test
    void aBodyThatIsCutShortOrGoneLeavesNothing() throws IOException {
        List<Item> items = List.of(image("r1", "a.png", "whole"));
        try (var folder = new OutFolder(out)) {
            assertThatThrownBy(() -> folder.write(items, item -> Optional.of(new ByteArrayInputStream(new byte[2]))))
                    .hasMessageContaining("only 2 of 5 bytes");
            assertThat(folder.write(items, item -> Optional.empty())).isEqualTo(items);
        }

        assertThat(files()).isEmpty();
        assertThat(manifest()).isEmpty();
    }

    @Test
    void twoWritersShareAFolderTooLargeForTheHeapIndex() throws IOException {
        List<Item> items = IntStream.range(0, 7000)
                .mapToObj(n -> image("r1", "Home.html", "page " + n))
                .toList();
        try (var one = new OutFolder(out);
                var other = new OutFolder(out)) {
            one.write(items.subList(0, 4000), BODIES);
            other.write(items.subList(3000, 6000), BODIES);
            one.write(items, BODIES);
        }

        assertThat(files()).hasSize(7000);
        assertThat(manifest()).hasSize(7000);
    }

    @Test
    void aFileInPlaceOfTheFolderIsExplained() throws IOException {
        Path below = Files.createFile(out).resolve("photos");

        assertThatThrownBy(() -> OutFolder.check(below))
                .isInstanceOfSatisfying(
                        IOException.class,
                        fault -> assertThat(OutFolder.explain(below, fault)).endsWith(out + " is not a folder"));
    }

    private void write(Item... items) throws IOException {
        try (var folder = new OutFolder(out)) {
            assertThat(folder.write(List.of(items), BODIES)).isEmpty();
        }
    }

    private List<String> files() throws IOException {
        try (Stream<Path> all = Files.walk(out)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> out.relativize(file).toString())
                    .filter(name -> !name.equals("manifest.jsonl"))
                    .sorted()
                    .toList();
        }
    }

    private List<JsonNode> manifest() throws IOException {
        return Files.readAllLines(out.resolve("manifest.jsonl")).stream()
                .map(Json.MAPPER::readTree)
                .toList();
    }

    private static Item image(String run, String file, String body) {
        return item(run, "images", file, body, Map.of("file", file));
    }

    private static Item record(String run, String key, int price) {
        return item(
                run, "records", key, "" + price, Map.of("list", "top", "key", key, "fields", Map.of("price", price)));
    }

    private static Item item(String run, String kind, String path, String body, Map<String, Object> particulars) {
        String sha256 = HexFormat.of().formatHex(Digests.sha256().digest(body.getBytes(UTF_8)));
        STORE.put(sha256, body.getBytes(UTF_8));
        var fields = new HashMap<>(particulars);
        fields.putAll(Map.of("id", Digests.key(run, path, body), "run", run, "kind", kind, "sha256", sha256));
        fields.putAll(Map.of("url", "http://site.test/" + path, "bytes", body.length()));
        return Json.MAPPER.convertValue(fields, Item.class);
    }
}
