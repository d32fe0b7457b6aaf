package dev.amble.common.url;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.amble.common.text.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LinkResolutionTest {
    /** A browser parses these, but cannot fetch them: port 0 is blocked, and DNS has no empty labels. */
    private static final List<String> UNREACHABLE = List.of(
            "http://f:0/c", "http://f:00000000000000/c", "http://./", "http://../", "http://foo.09..", "https://xn--/");

    private static final WebUrl PAGE = WebUrl.of("http://example.com/bbs/list.php?page=1");

    @ParameterizedTest
    @CsvSource(delimiterString = " ¦ ", quoteCharacter = '¬', textBlock = """
            ?page=2 ¦ UTF-8 ¦ /bbs/list.php?page=2
            ? ¦ UTF-8 ¦ /bbs/list.php?
            /i.php?/album/9/ ¦ UTF-8 ¦ /i.php?/album/9/
            /t/a%252Fb?raw ¦ UTF-8 ¦ /t/a%252Fb?raw
            /100%/%%41%zz?a=%&b=%% ¦ UTF-8 ¦ /100%/%%41%zz?a=%&b=%%
            ../a b.png#x ¦ UTF-8 ¦ /a%20b.png
            /a[1]'^|?b[]='^|{ } ¦ UTF-8 ¦ /a[1]'%5E%7C?b[]=%27^|{%20}
            ..\\img\\a.png?b\\c ¦ UTF-8 ¦ /img/a.png?b\\c
            /a\fb ¦ UTF-8 ¦ /a%0Cb
            /a\uD800?\uDC00 ¦ UTF-8 ¦ /a%EF%BF%BD?%EF%BF%BD
            /사진?q=검색 ¦ UTF-8 ¦ /%EC%82%AC%EC%A7%84?q=%EA%B2%80%EC%83%89
            /사진?q=검색 ¦ x-windows-949 ¦ /%EC%82%AC%EC%A7%84?q=%B0%CB%BB%F6
            /?q=똠 방 ¦ EUC-KR ¦ /?q=%8Cc%20%B9%E6
            /?q=검😀é ¦ EUC-KR ¦ /?q=%B0%CB%26%23128512%3B%26%23233%3B
            /?q=é€ ¦ ISO-8859-1 ¦ /?q=%E9%80
            /?q=表 ¦ Shift_JIS ¦ /?q=%95\\
            /?q=é ¦ UTF-16LE ¦ /?q=%C3%A9
            /가#?가 ¦ EUC-KR ¦ /%EA%B0%80
            """)
    void aLinkIsSentAsABrowserWouldSendIt(String link, Charset charset, String target) {
        assertThat(PAGE.resolve(link, charset).orElseThrow().http()).hasToString("http://example.com" + target);
    }

    @ParameterizedTest
    @ValueSource(strings = {"//a:+81/", "//a:٨١/", "//a|b/", "//%3A%3A1/", "//a.09/", "mailto:a@example.com"})
    void whatABrowserRefusesGivesNothing(String link) {
        assertThat(PAGE.resolve(link)).isEmpty();
    }

    @Test
    void aStoredUrlIsReadEvenIfNoLinkCouldNameIt() {
        assertThat(Json.read("\"http://a.09/b\"", WebUrl.class).path()).isEqualTo("/b");
    }

    @Test
    void theWebPlatformTestsAgreeOnWhereLinksLead() throws IOException {
        Path corpus = Path.of(System.getProperty("amble.root"), "../shared/corpora/url/urltestdata.json");
        assumeTrue(Files.exists(corpus), "the URL corpus is absent");
        List<String> differing = new ArrayList<>();
        int cases = 0;
        for (JsonNode test : Json.MAPPER.readTree(Files.readString(corpus))) {
            if (!test.isObject()) continue;
            cases++;
            String input = test.path("input").asString();
            Optional<WebUrl> url = WebUrl.parse(test.path("base").asString(""))
                    .map(base -> base.resolve(input))
                    .orElseGet(() -> WebUrl.parse(input));
            String href = test.path("href").asString("");
            String expected = href.matches("https?://.*") ? href.replaceFirst("#.*", "") : "";
            if (!url.map(WebUrl::toString).orElse("").equals(expected)) differing.add(input);
        }

        assertThat(cases).isEqualTo(891);
        assertThat(differing).containsExactlyInAnyOrderElementsOf(UNREACHABLE);
    }
}
