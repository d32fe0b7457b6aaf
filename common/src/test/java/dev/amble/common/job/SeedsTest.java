package dev.amble.common.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.ZonedDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedsTest {
    @ParameterizedTest
    @CsvSource({
        "https://example.com/{today}, https://example.com/2026-03-01",
        "example.com/?d={yesterday:yyyyMMdd}, https://example.com/?d=20260228",
        "example.com/{today:yyyy/MM}, https://example.com/2026/03",
        "127.0.0.1:8080/a, http://127.0.0.1:8080/a",
        "[::1]:8080, http://[::1]:8080/"
    })
    void aSeedGetsItsSchemeAndDays(String seed, String url) {
        assertThat(Seeds.expand(Seeds.check(seed), ZonedDateTime.parse("2026-03-01T00:30+09:00")))
                .hasToString(url);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cats",
                "1.5",
                "/a/b",
                "htp://a.com",
                "https:/a.com",
                "mailto:me@a.com",
                "file:///etc",
                "a.com/{tody}",
                "a.com/{today:bb}",
                "a.com/{today:pHd}",
                "a.com/{today:pyyyy}",
                "a.com/{today:yyyyyyyyyyyyy}",
                "sites.txt",
                "https://me:pw@a.com"
            })
    void whatIsNoWebUrlIsRefused(String seed) {
        assertThatThrownBy(() -> Seeds.check(seed)).isInstanceOf(InvalidJobException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://a.com/1,2\nhttps://b.com/#x\n",
                "\uFEFF# mine\r\n\r\n  https://a.com/1,2  # first\r\nb.com/#x\r\nb.com/#x",
                "URL\n\"https://a.com/1,2\"\n'https://b.com/#x'",
                "\"https://a.com/1,2\",\n\"https://b.com/#x\",",
                "My sites\n\nname,url\nA,\"https://a.com/1,2\"\n,\nB,https://b.com/#x",
                "logo;URL\nhttps://c.com;https://a.com/1,2\nhttps://c.com;https://b.com/#x",
                "https://a.com/1,2\tfirst\nhttps://b.com/#x\tsecond",
                "https://a.com/1,2\nhttps://b.com/#x\tonly this has a note",
                "https://a.com/1,2    first\nhttps://b.com/#x - second",
                "First https://a.com/1,2\nThe second: https://b.com/#x",
                "sep=;\nn;url\n1;https://a.com/1,2\n2;https://b.com/#x",
                "sites.xlsx\nWebsite\na.com/1,2\nb.com/#x",
                "Sites\nAs of May\nBy me\nurl;note\nhttps://a.com/1,2;x\nhttps://b.com/#x;y",
                "a.jpg\thttps://a.com/1,2\tme@a.com\nb.jpg\thttps://b.com/#x\tme@b.com",
                "A,“https://a.com/1,2”\nB,“https://b.com/#x”",
                "Sites\n=====\n• https://a.com/1,2\n2) [B](https://b.com/#x)",
                "| n | url |\n|---|---|\n| 1 | https://a.com/1,2 |\n| 2 | https://b.com/#x |",
                "\u00A0https://a.com/\u200B1,2\u3000\n// a remark\nhttps：//b.com/#x\u200E\n\u001A"
            })
    void aFileIsReadHoweverItWasSaved(String text) {
        assertThat(Seeds.read(text)).containsExactly("https://a.com/1,2", "https://b.com/#x");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://a.com~~oops                | line 3: "oops" is not an http
            htp://a.com~https://b.com          | line 1: "htp://a.com" is not an http
            https://a.com/ https://b.com/      | one URL on each line
            https://a.com/,https://b.com/      | one URL on each line
            a,b~https://a.com/,https://b.com/  | line 2: has several columns of URLs
            a.com/x,cats~b.com/y,dogs          | one URL or two columns
            n,url~1,https://a.com~Total,       | line 3: this row has nothing
            ~# nothing                         | holds no seeds
            url                                | holds no seeds
            a.com/?p=1,cats~b.com/y,dogs       | line 2: "b.com/y,dogs" may be one URL or two columns
            url,note~https://a.com/1,2,cats    | line 2: this row has more columns than the header
            https://a.com/x cats               | or a URL and a note
            From https://a.com~b.com~c.com     | line 1: "From https://a.com" holds more than a URL
            a.com~b.com/ì‚¬ì§„                 | line 2: "b.com/ì‚¬ì§„" looks garbled
            """)
    void aFileInDoubtIsRefusedWithTheLine(String lines, String message) {
        assertThatThrownBy(() -> Seeds.read(lines.replace('~', '\n'))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "예시.한국/a",
                "a.com/my file.html",
                "a.com/?q=red cats",
                "a.com/@37.5,127.0",
                "a.com/a;b|c",
                "a.com/über-größe"
            })
    void anUnusualFirstLineIsStillASeed(String seed) {
        assertThat(Seeds.read(seed + "\nb.com")).containsExactly("https://" + seed, "https://b.com");
    }
}
