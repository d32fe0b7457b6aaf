package dev.amble.common.url;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AnyLinkTest {
    @Property(seed = "7", tries = 10_000)
    void theQuickWayEqualsTheGeneralOne(@ForAll("pages") WebUrl page, @ForAll("links") String link) {
        UrlFuzzer.quickEqualsGeneral(page, link);
    }

    @Property(seed = "7", tries = 2000)
    void whatIsHeldIsWhatIsSent(
            @ForAll("pages") WebUrl page, @ForAll("links") String link, @ForAll("charsets") Charset charset) {
        page.resolve(link, charset).ifPresent(UrlFuzzer::isCanonical);
    }

    @Property(seed = "7")
    void aTrackerIsSentButLeavesTheKeyAlone(@ForAll("pages") WebUrl page, @ForAll("links") String link) {
        page.resolve(link).ifPresent(url -> {
            WebUrl tracked = WebUrl.of(url + (url.query() == null ? "?" : "&") + "utm_source=x&PHPSESSID=y");
            assertThat(tracked.query()).endsWith("utm_source=x&PHPSESSID=y");
            assertThat(UrlKey.of(tracked)).isEqualTo(UrlKey.of(url));
        });
    }

    @Provide
    Arbitrary<WebUrl> pages() {
        return Arbitraries.of(UrlFuzzer.PAGES);
    }

    @Provide
    Arbitrary<Charset> charsets() {
        return Arbitraries.of(UrlFuzzer.CHARSETS);
    }

    @Provide
    Arbitrary<String> links() {
        var starts = Arbitraries.of("", "", "/", "./", "../", "//", "?", "http://", "https://", "http:", "HTTP://");
        var hosts = Arbitraries.of(("example.com a.b.co.kr:8080 a:80 a:443 a:0 a:081 a: 192.0.2.1 192.0.2.256 1.2.3"
                        + " 192.0.02.1 0x7f.1 a.1 1a 1.a a..b a. A.b xn--9ca xn--a 한국.kr me@a [::1] a_b-  ")
                .split(" ", -1));
        var parts = Arbitraries.of(("/,/,/,a,b.png,.,..,../,%2e,%2E%2e,%,%4,%41,%EA%B0%80,가,é,😀,\uD800,?,&,=,#,:,@,;,"
                        + "\\,|,^,',\",[,],{,`,<,+, ,\t,\n,\f,\0,\u007f,1")
                .split(","));
        return Combinators.combine(starts, hosts, parts.list().ofMaxSize(7))
                .as((start, host, rest) -> start + host + String.join("", rest));
    }
}
