package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.time.Clock;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Long enough that most seeds leave the heap and the parsers' trees, and that the text is over a job's 1 MB. */
class LongSeedListsTest {
    private static final List<String> SEEDS = IntStream.range(0, 25_000)
            .mapToObj(n -> "https://h" + n % 700 + ".example/사진/" + n + "/" + "x".repeat(n % 90))
            .toList();

    private static Job parse(String document) {
        return JobParser.parse(document, Clock.systemUTC());
    }

    @Test
    void everyFormKeepsEachSeedOnceAndInOrder() {
        List<String> repeated =
                Stream.concat(SEEDS.stream(), SEEDS.stream().limit(10)).toList();

        assertThat(Seeds.read(String.join("\r\n", repeated))).isEqualTo(SEEDS);
        assertThat(parse("{\"seeds\": " + Json.write(repeated) + ", \"limit\": 3}")
                        .seeds())
                .isEqualTo(SEEDS);
        Job yaml = parse("kind: pages\nseeds:\n- " + String.join("\n- ", repeated) + "\ninclude: [a, b]");
        assertThat(yaml.seeds()).isEqualTo(SEEDS);
        assertThat(yaml.scope().include()).containsExactly("a", "b");
    }

    @Test
    void aMistakeFarDownNamesItsLine() {
        assertThatThrownBy(() -> parse("seeds:\n- " + String.join("\n- ", SEEDS) + "\n- oops"))
                .hasMessageStartingWith("line 25002: seeds: \"oops\" is not an http");
    }

    @Test
    void tooManySeedsAreRefused() {
        assertThatThrownBy(() -> parse("{\"seeds\": [" + "\"a.co\",".repeat(Seeds.MOST) + "\"b.co\"]}"))
                .hasMessageContaining("more than 2,000,000 seeds; split them");
    }

    @Test
    void aUrlMayBeAsLongAsTheLimitAndNoLonger() {
        String longest = "https://a.example/" + "x".repeat(WebUrl.LONGEST - 18);

        assertThat(Seeds.read(longest)).containsExactly(longest);
        for (String over :
                List.of(longest + "x", "https://a.example/" + "가".repeat(1000), "a,".repeat(500_000) + "a")) {
            assertThatThrownBy(() -> Seeds.read("url\nhttps://b.example\n" + over))
                    .hasMessageContainingAll("line 3", "8,192");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"seeds": ["a.co"], "userAgent": " | xx | "}
            {"seeds": ["                       | xx | "]}
            {"seeds": [                        | [], | []]}
            `seeds: [a.co] #`                  | xx | x
            `seeds: `                          | xx | x
            {seeds: [a.co], include: [         | a, | a]}
            """)
    void aJobOverItsSizeIsRefused(String start, String filling, String end) {
        assertThatThrownBy(() -> parse(start + filling.repeat(600_000) + end)).hasMessageContaining("may have 1 MB");
    }
}
