package dev.amble.frontier.web.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.item.Item;
import dev.amble.common.text.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetSafetyTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+82 10", "-2+3", "@SUM(A1)", "\t1", "\r1", "  =1", "\u00a0=1", "\u200b=1", "＝1+1"})
    void textThatWouldBeAFormulaIsQuotedInCellsAndHeaders(String text) throws IOException {
        List<List<String>> rows = export(record("posts", Map.of(text, text))).get("posts.csv");

        assertThat(rows).extracting(row -> row.get(0)).containsExactly("'" + text, "'" + text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"공지 1+1", "a \"quoted\", word", "two\nlines", "2026-12-05"})
    void otherTextStaysAsItIs(String text) throws IOException {
        assertThat(export(record("posts", Map.of("title", text)))
                        .get("posts.csv")
                        .get(1))
                .startsWith(text);
    }

    @Test
    void terminalEscapesAreReplacedInHeadersCellsAndLists() throws IOException {
        var files = export(
                record("posts", Map.of("a\u202eb", "\033]0;title\007")),
                record("tags", Map.of("all", List.of("\u009b2J"))));

        assertThat(files.get("posts.csv"))
                .extracting(row -> row.get(0))
                .containsExactly("a\uFFFDb", "\uFFFD]0;title\uFFFD");
        assertThat(files.get("tags.csv").get(1)).startsWith("[\"\uFFFD2J\"]");
    }

    @Test
    void aNegativeNumberStaysANumber() throws IOException {
        assertThat(export(record("posts", Map.of("change", -5)))
                        .get("posts.csv")
                        .get(1))
                .startsWith("-5");
    }

    @Test
    void aFieldThatOnlyLaterRecordsHaveGetsAColumn() throws IOException {
        var files = export(record("posts", Map.of("a", 1)), record("posts", Map.of("b", 2)));

        assertThat(files.get("posts.csv"))
                .extracting(row -> row.subList(0, 3))
                .containsExactly(List.of("a", "b", "_list"), List.of("1", "", "posts"), List.of("", "2", "posts"));
    }

    @Test
    void eachListGetsAFileOfItsOwnInsideTheFolder() throws IOException {
        var files = export(record("선수", Map.of()), record("../Games", Map.of()), record("../games", Map.of()));

        assertThat(files).containsOnlyKeys("선수.csv", "___Games.csv", "___games-2.csv");
    }

    private static Item record(String list, Map<String, Object> fields) {
        return Json.MAPPER.convertValue(Map.of("kind", "records", "list", list, "fields", fields), Item.class);
    }

    private static Map<String, List<List<String>>> export(Item... items) throws IOException {
        var bytes = new ByteArrayOutputStream();
        CsvExport.write(
                action -> {
                    for (Item item : items) action.accept(item);
                },
                bytes);
        Map<String, List<List<String>>> files = new HashMap<>();
        var zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()));
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            String text = new String(zip.readAllBytes(), UTF_8);
            assertThat(text).startsWith("\uFEFF");
            files.put(
                    entry.getName(),
                    CSVFormat.RFC4180.parse(new StringReader(text.substring(1))).stream()
                            .map(row -> row.toList())
                            .toList());
        }
        return files;
    }
}
