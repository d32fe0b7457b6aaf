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
import tools.jackson.databind.JsonNode;

class LinkResolutionTest {
    /** Hosts that a browser parses and that no site can have: empty labels, the null address, a bare prefix. */
    private static final String UNREACHABLE = "\\.|.*\\.\\.|0\\.0\\.0\\.0|xn--";

    private static final WebUrl PAGE = WebUrl.of("http://example.com/bbs/list.php?page=1");

    @ParameterizedTest
    @CsvSource({
        "?page=2, UTF-8, /bbs/list.php?page=2",
        "/i.php?/album/9/, UTF-8, /i.php?/album/9/",
        "/t/a%252Fb?raw, UTF-8, /t/a%252Fb?raw",
        "../a b.png#x, UTF-8, /a%20b.png",
        "/사진?q=검색, UTF-8, /%EC%82%AC%EC%A7%84?q=%EA%B2%80%EC%83%89",
        "/사진?q=검색, x-windows-949, /%EC%82%AC%EC%A7%84?q=%B0%CB%BB%F6"
    })
    void aLinkIsSentAsABrowserWouldSendIt(String link, Charset charset, String target) {
        assertThat(PAGE.resolve(link, charset)).contains(WebUrl.of("http://example.com" + target));
    }

    @Test
    void theWebPlatformTestsAgreeOnWhereLinksLead() throws IOException {
        Path corpus = Path.of(System.getProperty("amble.root"), "../shared/corpora/url/urltestdata.json");
        assumeTrue(Files.exists(corpus), "the URL corpus is absent");
        List<String> differing = new ArrayList<>();
        int cases = 0;
        for (JsonNode test : Json.MAPPER.readTree(Files.readString(corpus))) {
            if (!test.path("href").asString("").matches("https?://.*")) continue;
            if (test.path("port").asString().equals("0")
                    || test.path("hostname").asString().matches(UNREACHABLE)) {
                continue;
            }
            cases++;
            String input = test.path("input").asString();
            Optional<WebUrl> url = WebUrl.parse(test.path("base").asString(""))
                    .map(base -> base.resolve(input))
                    .orElseGet(() -> WebUrl.parse(input));
            String expected = test.path("href").asString().replaceFirst("#.*", "");
            if (!url.map(WebUrl::toString).orElse("").equals(expected)) {
                differing.add(input + " gave " + url + " for " + expected);
            }
        }

        assertThat(cases).isGreaterThan(200);
        assertThat(differing).isEmpty();
    }
}
