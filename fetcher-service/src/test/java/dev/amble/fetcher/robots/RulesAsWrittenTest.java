package dev.amble.fetcher.robots;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import java.net.URL;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesAsWrittenTest {
    private static final WebUrl URL = WebUrl.of("http://example.com/robots.txt");
    private static final String ALL = "User-agent: *\r\n";

    @ParameterizedTest
    @CsvSource({
        "/closed, /closed/a[1].png, false",
        "/closed, /closed/100%, false",
        "/closed, /closed?a=b|c, false",
        "/$, /open[1], true",
        "/a|b, /a|b, false",
        "/*?f%5B, /list?f[]=1, false",
        "/*.php$, /a.php/b.php, false",
        "/*.php$, /a.php?b, true",
        "/index.html, /, true",
        "/a$b, /a$b, false",
        "/%7euser, /~user, false"
    })
    void aRuleClosesWhatItNames(String rule, String link, boolean open) {
        assertThat(allows((ALL + "Disallow: " + rule).getBytes(UTF_8), link)).isEqualTo(open);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE", "x-windows-949"})
    void anyCharsetIsRead(Charset charset) {
        byte[] text = (ALL + "Disallow: /관리자\r\nDisallow: /closed\r\n").getBytes(charset);
        assertThat(allows(text, "/관리자/a")).isFalse();
        assertThat(allows(text, "/closed")).isFalse();
        assertThat(allows(text, "/open")).isTrue();
    }

    @Test
    void rulesInAPageCountAndAnyOtherPageHasNone() {
        String page = "<!doctype html><body class=a><p>User-agent: *<br/>Disallow:&nbsp;<b>/a?b&amp;c</b></p>";
        assertThat(allows(page.getBytes(UTF_8), "/a?b&c")).isFalse();
        assertThat(read("<p>Not found<p>Sitemap page".getBytes(UTF_8)).sitemaps())
                .isEmpty();
    }

    @Test
    void theLargestFilesEndInAVerdict() {
        String longest = "/" + "a".repeat(8000);
        assertThat(allows(("<html>" + ALL + "<".repeat(500_000)).getBytes(UTF_8), "/"))
                .isTrue();
        assertThat(allows(rules(120, "a".repeat(4000)), longest)).isTrue();
        assertThat(allows(rules(120, "a*".repeat(2000)), longest)).isTrue();
        assertThat(allows(rules(25_000, ""), "/an/ordinary/page")).isTrue();
        assertThat(allows(rules(25_000, ""), longest)).as("too costly to check").isFalse();
    }

    @Property(seed = "7", tries = 5000)
    void wildcardsMatchLikeARegex(
            @ForAll @Chars({'a', 'b', '*'}) @StringLength(max = 8) String rule,
            @ForAll boolean anchored,
            @ForAll @Chars({'a', 'b'}) @StringLength(max = 14) String target) {
        RobotsFuzzer.matchesLikeARegex(rule, anchored, target);
    }

    private static byte[] rules(int count, String middle) {
        return IntStream.range(0, count)
                .mapToObj(number -> "Disallow: /*" + middle + number)
                .collect(Collectors.joining("\n", ALL, ""))
                .getBytes(UTF_8);
    }

    private static boolean allows(byte[] text, String link) {
        return read(text).allows(URL.resolve(link).orElseThrow());
    }

    private static RobotsFile read(byte[] text) {
        return new RobotsFile(URL, text, Instant.EPOCH, Instant.EPOCH);
    }
}
