package dev.amble.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of these is refused before any stack or server is asked. */
class MistakesGetOneLineTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            imgaes                                          | Did you mean images?
            images                                          | name a URL
            images ftp://site.test/                         | is not an http or https URL
            images http://site.test/ --limt 3               | Did you mean --limit?
            images http://site.test/ --limit many           | --limit
            images http://site.test/ --multiplier 0.4       | 0.5
            images http://site.test/ --render maybe         | always
            pages http://site.test/ --include (             | --include
            pages http://site.test/ --max-time soon         | --max-time
            pages http://site.test/ --header secret         | --header
            pages http://site.test/ --cookies TEMP/none.txt | there is no cookie file
            pages http://site.test/ --out TEMP/file/site    | file is not a folder
            pages http://site.test/ --out=                  | --out is empty
            pages --seeds TEMP/none.txt                     | there is no file
            pages --seeds TEMP                              | is a folder
            pages --seeds TEMP/file                         | holds no seeds
            run TEMP/typo.yaml                              | line 3
            show                                            | Missing required parameter
            export --out TEMP                               | either a run or --job
            export last --format csv --out -                | only jsonl and warc
            export last --format jsonl --out TEMP/file/a    | file is not a folder
            hosts block *.site.test                         | is not a host
            runs --server site.test                         | the server must be a URL
            --server site.test runs                         | the server must be a URL
            """)
    void aMistakeIsNamed(String typed, String words, @TempDir Path temp) throws IOException {
        Files.createFile(temp.resolve("file"));
        Files.writeString(temp.resolve("typo.yaml"), "kind: pages\nseeds: [http://site.test/]\nlimt: 3\n");

        int exit = amble(Stream.of(typed.split(" "))
                .map(word -> word.replace("TEMP", temp.toString()))
                .toArray(String[]::new));

        assertThat(err.toString().lines())
                .singleElement()
                .asString()
                .startsWith("amble: ")
                .contains(words)
                .doesNotContain("secret");
        assertThat(out.toString()).isEmpty();
        assertThat(exit).isEqualTo(2);
    }

    @Test
    void aCookieFileInALegacyCharsetIsNotQuoted(@TempDir Path temp) throws IOException {
        String cookie = "site.test\tFALSE\t/\tFALSE\t0\tid\t비밀번호입니다\n";
        Path file = Files.write(temp.resolve("cookies.txt"), cookie.getBytes("x-windows-949"));

        amble("resume", "last", "--cookies", file.toString(), "--server", "site.test");

        assertThat(err.toString().lines()).singleElement().asString().contains("the server must be a URL");
    }

    @Test
    void everyCommandHasHelp() {
        for (String command : Amble.commandLine().getSubcommands().keySet()) {
            assertThat(amble("help", command)).as(command).isZero();
            assertThat(out.toString()).contains("amble " + command);
        }
        assertThat(err.toString()).isEmpty();
    }

    private int amble(String... arguments) {
        return Amble.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments);
    }
}
