package dev.amble.fetcher.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Collectors;
import okhttp3.Cookie;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** RFC 6265bis, sections 5.6 and 5.7. */
class CookieRulesTest {
    private static final Instant NOW = Instant.now();

    /** Each step is the scheme of an answer and its Set-Cookie. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            http a=1; Secure                                             | ''
            https a=1; Secure, http a=2                                  | a=1
            https a=1; Secure, http a=2; Path=/in; Domain=site.test      | a=1
            https a=1; Secure, http a=; Max-Age=0                        | a=1
            https a=1; Secure; Path=/in, http a=2; Path=/                | a=1 a=2
            https a=1; Secure, https a=2                                 | a=2
            https __Secure-a=1, https __secure-b=2; Secure               | __secure-b=2
            https __Host-a=1; Secure; Path=/                             | __Host-a=1
            https __Host-a=1; Secure                                     | ''
            https __HOST-a=1; Secure; Path=/; Domain=site.test           | ''
            https =__Host-a=1; Secure; Path=/                            | ''
            https token, https ;Path=/                                   | =token
            https a=1; Domain=site.test, https a=2                       | a=2
            https a=2, https a=; Domain=site.test; Max-Age=0             | a=2
            https a=1; Max-Age=60; Expires=Thu 01 Jan 1970 00:00:00 GMT  | a=1
            """)
    void whatIsKept(String steps, String kept) {
        Jar jar = Jar.EMPTY;
        for (String step : steps.split(", ")) jar = with(jar, step.split(" ", 2)[0], step.split(" ", 2)[1]);

        assertThat(sent(jar)).isEqualTo(kept);
    }

    @Test
    void sizesAreInBytesAndControlCharactersSpoilTheWholeHeader() {
        assertThat(sent(with(Jar.EMPTY, "https", "a=" + "가".repeat(1400)))).isEmpty();
        assertThat(sent(with(Jar.EMPTY, "https", "a=1; Path=/" + "x".repeat(1024))))
                .isEqualTo("a=1");
        assertThat(sent(with(Jar.EMPTY, "https", "a=1; Comment=\u007f"))).isEmpty();
    }

    @Test
    void noCookieLastsOver400DaysButASessionsHasNoEnd() {
        Jar jar = with(with(Jar.EMPTY, "https", "a=1; Max-Age=999999999"), "https", "b=2");

        assertThat(jar.sentTo(WebUrl.of("https://site.test/"), NOW.plus(Duration.ofDays(401))))
                .extracting(Cookie::name)
                .containsExactly("b");
    }

    @Test
    void aFloodOfCookiesDoesNotPushOutASecureOne() {
        Jar jar = with(Jar.EMPTY, "https", "login=1; Secure");
        for (int n = 0; n < 200; n++) jar = with(jar, "https", "seen" + n + "=1");

        assertThat(jar.cookies()).hasSize(180);
        assertThat(sent(jar)).startsWith("login=1 seen21=1 ");
    }

    private static Jar with(Jar jar, String scheme, String header) {
        WebUrl url = WebUrl.of(scheme + "://site.test/");
        Headers answer =
                new Headers.Builder().addUnsafeNonAscii("Set-Cookie", header).build();
        return Jar.fromJson(jar.withAnswer(url, SetCookies.of(url, answer), NOW).toJson());
    }

    private static String sent(Jar jar) {
        return jar.sentTo(WebUrl.of("https://site.test/in/page"), NOW).stream()
                .map(cookie -> cookie.name() + "=" + cookie.value())
                .collect(Collectors.joining(" "));
    }
}
