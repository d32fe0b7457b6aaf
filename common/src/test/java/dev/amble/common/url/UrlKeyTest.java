package dev.amble.common.url;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UrlKeyTest {
    @ParameterizedTest
    @CsvSource({
        "HTTP://Example.com:80/a#top, http://example.com/a, true",
        "http://2130706433/, http://127.0.0.1/, true",
        "http://example.com./a, http://example.com/a, true",
        "http://example.com/a?b=2&a=1, http://example.com/a?a=1&b=2, true",
        "http://example.com/a;JSESSIONID_PORTAL=12AB, http://example.com/a, true",
        "http://example.com/a;jsessionid=12AB?PHPSESSID=x&utm_source=y, http://example.com/a, true",
        "http://example.com/%7euser/%ea%b0%80, http://example.com/~user/가, true",
        "http://example.com/a?sid=0123456789abcdef0123456789abcdef, http://example.com/a, true",
        "http://example.com/(S(lit3py55t21z5v55vlm25s55))/a.aspx, http://example.com/a.aspx, true",
        "http://example.com/a?srsltid=Af&NaPm=ct%3Dx&_ga=2.1&mc_eid=7, http://example.com/a, true",
        "http://example.com/a?session_id=9f3c2a71be, http://example.com/a, true",
        "http://example.com/talks?session_id=12, http://example.com/talks?session_id=13, false",
        "http://example.com/news?sid=105, http://example.com/news?sid=101, false",
        "http://example.com/a?t=1&t=2, http://example.com/a?t=2&t=1, false",
        "http://example.com/a%2Fb, http://example.com/a/b, false",
        "http://example.com/a, http://example.com/A, false",
        "http://example.com:8080/, http://example.com/, false"
    })
    void urlsThatNameOneThingShareAKey(String one, String other, boolean same) {
        assertThat(UrlKey.of(WebUrl.of(one)).equals(UrlKey.of(WebUrl.of(other))))
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.com/a/b.html, https://example.com/a/b.html",
        "http://me:pw@Example.com.:81/%7e/%2f?z&b=2&&a=%ea&a=0, http://example.com:81/~/%2F?a=%EA&a=0&b=2&z",
        "http://[2001:db8::1]:81/?, http://2001:db8::1:81/",
        "http://example.com/a|b(1)?ab=1&a=2&utm_=3, http://example.com/a%7Cb(1)?a=2&ab=1&utm_=3"
    })
    void storedKeysKeepTheirForm(String url, String key) {
        assertThat(UrlKey.text(WebUrl.of(url))).isEqualTo(key);
    }
}
