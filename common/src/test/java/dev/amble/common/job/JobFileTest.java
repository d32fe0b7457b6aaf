package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.node.ObjectNode;

class JobFileTest {
    private static final Clock CLOCK = Clock.systemUTC();
    private static final String SEEDS = "seeds: [https://example.com/]\n";
    private static final String COOKIES = "example.com\tFALSE\t/\tFALSE\t0\tsid\tsecret\n";

    @TempDir
    Path folder;

    private Job resolve(String text, String flags) {
        Map<String, String> env = Map.of("TOKEN", "a: \"b\" $1 secret", "N", "7");
        ObjectNode posted = JobFile.resolve(text, folder, env::get, Json.read(flags, ObjectNode.class), CLOCK);
        return JobParser.parse(Json.write(posted), CLOCK);
    }

    @Test
    void aQuestionMarkNeedsNoQuotesBetweenBrackets() {
        Job job = resolve("""
                seeds: [https://example.com/list?page=1&b=2, "https://example.com/?q=a", https://example.com/?]
                headers: {X-Mood: well?}
                """, "{}");

        assertThat(job.seeds())
                .containsExactly(
                        "https://example.com/list?page=1&b=2", "https://example.com/?q=a", "https://example.com/?");
        assertThat(job.access().headers()).containsEntry("X-Mood", "well?");
    }

    @Test
    void thePostedDocumentNeedsNothingOfThisMachine() throws IOException {
        Files.writeString(folder.resolve("cookies.txt"), COOKIES);

        Job job = resolve(SEEDS + """
                name: 007
                limit: ${N}
                out: saved/{run}
                session: {cookies: cookies.txt}
                headers: {Authorization: "${TOKEN}", X-Plain: "$${N}", X-Version: 1.10}
                """, "{}");

        assertThat(job.name()).isEqualTo("007");
        assertThat(job.scope().limit()).isEqualTo(7);
        assertThat(job.zone()).isEqualTo(ZoneId.systemDefault());
        assertThat(job.options().out()).isEqualTo(folder.resolve("saved/{run}").toString());
        assertThat(job.access().cookies()).isEqualTo(COOKIES);
        assertThat(job.access().headers())
                .isEqualTo(Map.of("Authorization", "a: \"b\" $1 secret", "X-Plain", "${N}", "X-Version", "1.10"));
    }

    @Test
    void flagsWinOverTheFile() throws IOException {
        Path fresh = Files.writeString(folder.resolve("fresh.txt"), COOKIES);

        Job job = resolve(
                SEEDS + "pace: {multiplier: 3, dailyCap: 9}\nheaders: {A: file, B: file}\nsession: {cookies: gone.txt}",
                "{\"multiplier\": 0.5, \"header\": [\"a: flag\"], \"out\": \"here\", \"cookies\": "
                        + Json.write(fresh.toString()) + "}");

        assertThat(job.pace().multiplier()).isEqualTo(0.5);
        assertThat(job.pace().dailyCap()).isEqualTo(9);
        assertThat(job.access().headers().values()).containsExactly("flag", "file");
        assertThat(job.access().cookies()).isEqualTo(COOKIES);
        assertThat(job.options().out())
                .isEqualTo(Path.of("here").toAbsolutePath().toString());
    }

    @Test
    void flagsAloneMakeAJob() {
        Job job =
                resolve("", "{\"kind\": \"pages\", \"seeds\": [\"localhost:8080\"], \"allowHost\": \"*.Example.com\"}");

        assertThat(job.seeds()).containsExactly("http://localhost:8080");
        assertThat(job.scope().allowHosts()).containsExactly("*.example.com");
    }

    @Test
    void aPastedAllowActionLosesItsSpacesAndCurlyQuotes() {
        Job job = resolve("", "{\"seeds\": [\"localhost\"], \"allowAction\": [\" /vote \", \"“/like$”\"]}");

        assertThat(job.scope().allowActions()).containsExactly("/vote", "/like$");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name: ${UNSET}    | {}             | line 2: name: the environment variable UNSET is not set
            limit: ${TOKEN}   | {}             | line 2: limit: "${TOKEN}" is not a number
            cookies: gone.txt | {}             | line 2: cookies: there is no cookie file
            limit: 1          | {"minPx": -1}  | --min-px: "-1" is too small
            limit: 1          | {"cookies": "sid=secret"} | --cookies: takes the name of a Netscape cookie file
            limit: 1          | {"seeds": ["ftp://me:secret@example.com"]} | "ftp://...@example.com" is not an http
            """)
    void aMistakeNamesTheLineOrTheFlag(String line, String flags, String message) {
        assertThatThrownBy(() -> resolve(SEEDS + line, flags))
                .hasMessageStartingWith(message)
                .hasMessageNotContaining("secret");
    }
}
