package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.text.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class SavedFilesTest {
    private static final String JOB = """
            name: 공지사항
            seeds:
              - https://example.com/게시판
            include: /게시판/
            pace:
              jitter: 0.2
            """;

    @TempDir
    Path folder;

    private Job job(String text) {
        ObjectNode posted =
                JobFile.resolve(text, folder, name -> name, Json.MAPPER.createObjectNode(), Clock.systemUTC());
        return JobParser.parse(Json.write(posted), Clock.systemUTC());
    }

    private static String read(byte[] bytes) throws IOException {
        return TextFile.read(new ByteArrayInputStream(bytes));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16BE, true", "x-windows-949, false"})
    void theEncodingsOfNotepadAndExcelReadAlike(Charset charset, boolean marked) throws IOException {
        for (String lineEnd : List.of("\r\n", "\r")) {
            String mark = marked ? "\uFEFF" : "";
            String seeds = mark + "이름,주소\n게시판,https://example.com/게시판\n";

            assertThat(job(read((mark + JOB).replace("\n", lineEnd).getBytes(charset))))
                    .isEqualTo(job(JOB));
            assertThat(Seeds.read(read(seeds.replace("\n", lineEnd).getBytes(charset))))
                    .containsExactly("https://example.com/게시판");
        }
    }

    @Test
    void aNumberSignIsNotAlwaysAComment() {
        assertThat(Stream.of(
                        "Order,URL\n#1001,http://a.test/\n#1002,http://b.test/\n",
                        "#1 http://a.test/\n#2 http://b.test/\n",
                        "#1. http://a.test/\n#2. http://b.test/\n",
                        "#TODO!\thttp://off.test/\nhttp://a.test/\nhttp://b.test/\n",
                        "Shop,URL\n#N/A,http://a.test/\nBees,http://b.test/\n",
                        "No,URL\n1,http://a.test/\n#2,http://off.test/\n3,http://b.test/\n"))
                .allSatisfy(list -> assertThat(Seeds.read(list)).containsExactly("http://a.test/", "http://b.test/"));
        assertThat(Seeds.read("#2024 was: http://off.test/\na.test/\n")).containsExactly("https://a.test/");
    }

    @Test
    void aGuessedCharsetIsNamed() throws IOException {
        List<String> doubts = new ArrayList<>();

        TextFile.read(new ByteArrayInputStream(JOB.getBytes("UTF-8")), doubts::add);
        TextFile.read(new ByteArrayInputStream(JOB.getBytes("UTF-16")), doubts::add);
        TextFile.read(new ByteArrayInputStream("name: plain".getBytes("US-ASCII")), doubts::add);
        TextFile.read(new ByteArrayInputStream(JOB.getBytes("x-windows-949")), doubts::add);

        assertThat(doubts).singleElement().asString().contains("949", "공지사항", "save it as UTF-8");
    }

    @Test
    void aJobIsReadHoweverItWasTyped() {
        assertThat(Stream.of(
                        JOB.replace("  ", "\t"),
                        JOB.replace("  jitter", "\tjitter"),
                        JOB.replace(" ", "\u00A0"),
                        JOB.replace("  ", "\u3000"),
                        JOB.replace(": ", "：").replace(":\n", "：\n"),
                        JOB.replace("/게시판/", "“/게시판/”"),
                        JOB.replace("0.2", "20%"),
                        JOB.replace("\n", " \t\n"),
                        "```yaml\n" + JOB + "```\n"))
                .allSatisfy(typed -> assertThat(job(typed)).isEqualTo(job(JOB)));
    }

    @Test
    void aWindowsPathIsFollowedOrExplained() {
        assertThat(job(JOB + "out: .\\saved\\new").options().out())
                .isEqualTo(folder.resolve("saved/new").toString());
        assertThatThrownBy(() -> job(JOB + "out: C:\\saved")).hasMessageContainingAll("line 7", "Windows path");
        assertThatThrownBy(() -> job(JOB + "out: \"saved\\new\"")).hasMessageContainingAll("line 7", "single quotes");
    }

    @Test
    void aWorkbookIsNamedForWhatItIs() throws IOException {
        var workbook = new ByteArrayOutputStream();
        try (var zip = new java.util.zip.ZipOutputStream(workbook)) {
            zip.putNextEntry(new java.util.zip.ZipEntry("[Content_Types].xml"));
        }

        assertThatThrownBy(() -> read(workbook.toByteArray())).hasMessageContainingAll(".xlsx", "save it as CSV");
    }

    @Test
    void seedsMayNameAFileBesideTheJob() throws IOException {
        Files.writeString(folder.resolve("sites.csv"), "name,url\nA,a.example\nB,b.example\n");

        assertThat(job("seeds: sites.csv").seeds()).containsExactly("https://a.example", "https://b.example");
        assertThat(job("seeds: a.example/links.txt").seeds()).containsExactly("https://a.example/links.txt");
        assertThatThrownBy(() -> job("seeds: gone.txt"))
                .hasMessageStartingWith("line 1: seeds: cannot read the seed list");
        assertThatThrownBy(() -> job("seeds: [sites.csv]")).hasMessageContaining("is a file's name");
    }
}
