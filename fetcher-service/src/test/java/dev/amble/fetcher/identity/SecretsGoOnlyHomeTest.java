package dev.amble.fetcher.identity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Pace;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Order;
import dev.amble.common.message.Reading;
import dev.amble.common.message.Request;
import dev.amble.common.message.Terms;
import dev.amble.common.message.Ticket;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import okhttp3.Cookie;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecretsGoOnlyHomeTest {
    private static final WebUrl SEED = WebUrl.of("https://www.example.co.kr/board");
    private static final Terms TERMS = Orders.terms("run", SEED, Pace.DEFAULT, Instant.EPOCH);
    private static final Instant NOW = Instant.now();

    @ParameterizedTest
    @CsvSource({
        "https://www.example.co.kr/a,  true,  https://www.example.co.kr/board",
        "https://img.example.co.kr/a,  true,  https://www.example.co.kr/",
        "http://www.example.co.kr/a,   false, https://www.example.co.kr/",
        "https://other.co.kr/a,        false, https://www.example.co.kr/"
    })
    void headersStayOnTheSeedsSite(String url, boolean sent, String referer) {
        var request = request(url, Map.of("Authorization", "token"), Jar.EMPTY);
        assertThat(request.header("Authorization")).isEqualTo(sent ? "token" : null);
        assertThat(request.header("Referer")).isEqualTo(referer);
    }

    @Test
    void headersCopiedFromABrowserBreakNothing() {
        var copied = Map.of("Accept-Encoding", "br", "Host", "elsewhere", "X-Note", "한글\r\nX-Other: 1");
        assertThat(request(SEED.toString(), copied, Jar.EMPTY).headers().toMultimap())
                .doesNotContainKeys("accept-encoding", "host", "x-other")
                .containsEntry("x-note", List.of("한글  X-Other: 1"));
    }

    @ParameterizedTest
    @CsvSource({
        "https://www.example.co.kr/board/1, deep=3; host=1; wide=2; safe=4",
        "http://www.example.co.kr/,         host=1; wide=2",
        "https://img.example.co.kr/board,   wide=2",
        "https://other.co.kr/,"
    })
    void cookiesGoWhereTheyBelongAlsoAfterBeingStored(String url, String header) {
        Jar jar = jar(
                "host=1",
                "wide=2; Domain=example.co.kr",
                "deep=3; Path=/board",
                "safe=4; Secure",
                "all=5; Domain=co.kr");
        assertThat(request(url, Map.of(), Jar.fromJson(jar.toJson())).header("Cookie"))
                .isEqualTo(header);
    }

    @Test
    void theSiteRefreshesAJobsCookieHeader() {
        assertThat(request(SEED.toString(), Map.of("cookie", "sid=old; theme=dark"), jar("sid=new"))
                        .header("Cookie"))
                .isEqualTo("sid=new; theme=dark");
    }

    @Test
    void aCookieGoesBackAsItCameOrNotAtAll() {
        Jar jar = jar("이름 = \"가 나\" ; Path=/", "empty=", "nameless", "=", "long=1; Path=/" + "a".repeat(7000));
        assertThat(request(SEED.toString(), Map.of(), Jar.fromJson(jar.toJson()))
                        .header("Cookie"))
                .isEqualTo("이름=\"가 나\"; empty=; nameless");
        assertThat(jar.cookies()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "https://me:pw@a.test/가?b#c, https://a.test/d, https://a.test/%EA%B0%80?b",
        "https://a.test/b, http://a.test/d,",
        "http://a.test/b, http://a.test:81/d, http://a.test/"
    })
    void aLinkHasTheRefererThatABrowserSends(String page, String link, String referer) {
        var request = Request.get(WebUrl.of(link), WebUrl.of(page), Tier.CRAWL, Request.Wants.PAGE);
        var task = new Order.Task(new Ticket(1, 1), 1, request, TERMS, new Reading.Sitemap(), null, false);
        assertThat(Requests.of(task, new Identity("jar", "Amble/test", Map.of()), List.of())
                        .header("Referer"))
                .isEqualTo(referer);
    }

    @Test
    void onlyARealChangeIsWorthStoring() {
        Jar jar = jar("a=1; Max-Age=3600");
        assertThat(jar.with(cookies("a=1; Max-Age=3610"), NOW)).isEqualTo(jar);
        assertThat(jar.with(cookies("a=1; Max-Age=7200"), NOW)).isNotEqualTo(jar);
        assertThat(jar.with(cookies("a=1; Max-Age=0"), NOW)).isEqualTo(Jar.EMPTY);
    }

    private static okhttp3.Request request(String url, Map<String, String> headers, Jar jar) {
        var request = Request.get(WebUrl.of(url), SEED, Tier.FILE, Request.Wants.IMAGE);
        var task = new Order.Task(new Ticket(1, 1), 1, request, TERMS, new Reading.Sitemap(), null, false);
        return Requests.of(task, new Identity("jar", "Amble/test", headers), jar.sentTo(request.url(), NOW));
    }

    private static Jar jar(String... setCookies) {
        return Jar.EMPTY.with(cookies(setCookies), NOW);
    }

    private static List<Cookie> cookies(String... setCookies) {
        var headers = new Headers.Builder();
        Stream.of(setCookies).forEach(line -> headers.addUnsafeNonAscii("Set-Cookie", line));
        return SetCookies.of(SEED, headers.build());
    }
}
