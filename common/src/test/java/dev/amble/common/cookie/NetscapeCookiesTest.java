package dev.amble.common.cookie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.amble.common.job.InvalidJobException;
import okhttp3.Cookie;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetscapeCookiesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Netscape HTTP Cookie File\n\n.example.com\tTRUE\t/\tTRUE\t0\tsid\ta b\n",
                "\uFEFF# comment\r\n.example.com\tTRUE\t/\tTRUE\t0\tsid\ta b\r\n",
                "  .example.com   TRUE  /  TRUE  0  sid   a b  ",
                "example.com\ttrue\t/\ttrue\t\tsid\ta b",
                ".example.com:8443\tTRUE\t/\tTRUE\t-1\tsid\ta b",
                "\"# Netscape, edited\"\t\t\t\t\t\t\n\t\t\t\n.example.com\tTRUE\t/\tTRUE\t0\tsid\t\"a b\"",
                "My cookies\ndomain,flag,path,secure,expiry,name,value\n.example.com,TRUE,/,TRUE,0,sid,a b\n,,,,,,",
                "sep=;\n\".example.com\";\"TRUE\";\"/\";\"TRUE\";\"0\";\"sid\";\"a b\"",
                ".example.com\u00A0TRUE\u00A0/\u00A0TRUE\u00A00\u00A0sid\u00A0a b\u200B",
                "[{\"domain\": \"example.com\", \"hostOnly\": false, \"secure\": true, \"name\": \"sid\", \"value\": \"a b\"}]",
                "{\"cookies\": [{\"domain\": \".example.com\", \"expires\": -1, \"secure\": true, \"name\": \"sid\", \"value\": \"a b\"}]}"
            })
    void readsAFileHoweverItWasSaved(String file) {
        assertThat(NetscapeCookies.parse(file))
                .containsExactly(new Cookie.Builder()
                        .domain("example.com")
                        .name("sid")
                        .value("a b")
                        .secure()
                        .build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1900000000\tflag\t", "1900000000.25\tflag", "1,900,000,000\tflag", "1900000000000\tflag"})
    void readsHttpOnlyCookiesAndEmptyValues(String rest) {
        assertThat(NetscapeCookies.parse("#HttpOnly_example.com\tFALSE\t/a\tFALSE\t" + rest))
                .containsExactly(new Cookie.Builder()
                        .hostOnlyDomain("example.com")
                        .path("/a")
                        .name("flag")
                        .value("")
                        .expiresAt(1_900_000_000_000L)
                        .httpOnly()
                        .build());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [{"name": "sid", "value": "hunter2"}]       | JSON export
            sid=hunter2; theme=dark                     | line 2 of the cookie file: it looks like a Cookie header
            example.com TRUE / sid hunter2              | line 2 of the cookie file: it lacks
            hunter2                                     | line 2 of the cookie file: it lacks
            http://hunter2/ TRUE / FALSE 0 sid x        | not a host name
            example.com TRUE / FALSE 0 sid hunter2;a=b  | semicolon
            example.com,TRUE,/,FALSE,0,sid,1.2346E+17   | a spreadsheet has rounded the value
            [{"value": "hunter2"                        | line 2 of the cookie file: it is a JSON export, but not valid
            """)
    void namesTheMistakeWithoutTheSecret(String line, String message) {
        assertThatThrownBy(() -> NetscapeCookies.parse("# cookies\n" + line))
                .isInstanceOf(InvalidJobException.class)
                .hasMessageContainingAll(message, "Netscape format")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aRoundedExpiryEndsNoCookieEarly() {
        assertThat(NetscapeCookies.parse("a.com\tFALSE\t/\tFALSE\t1.8E+09\tsid\t1")
                        .get(0)
                        .expiresAt())
                .isEqualTo(1_850_000_000_000L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"a\"", "\"\"\"a\"\"\""})
    void aValuesOwnQuotesStay(String saved) {
        assertThat(NetscapeCookies.parse("a.com\tFALSE\t/\tFALSE\t0\tsid\t" + saved)
                        .get(0)
                        .value())
                .isEqualTo("\"a\"");
    }
}
