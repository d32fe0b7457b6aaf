package dev.amble.frontier.offline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.out.PortableName;
import dev.amble.common.url.WebUrl;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitePathsTest {
    private static final WebUrl HOME = WebUrl.of("https://site.example/");

    private final SitePaths paths = new SitePaths(List.of(HOME), url -> Optional.empty());

    @ParameterizedTest
    @CsvSource({
        "https://site.example/, index.html",
        "http://www.site.example/a/, a/index.html",
        "https://site.example/a/b.htm, a/b.html",
        "https://site.example/view.php?no=7, view.php_no=7.html",
        "https://site.example/%EA%B3%B5%EC%A7%80/con, 공지/_con.html",
        "https://cdn.example:8443/x, _sites/cdn.example 8443/x.html"
    })
    void namesAPageAfterItsAddress(String url, String path) throws IOException {
        assertThat(add(url)).isEqualTo(path);
    }

    @Test
    void noTwoAddressesShareAPathOnAnyDisk() throws IOException {
        List<String> pieces = List.of(
                "a",
                "A",
                "a.html",
                "index.html",
                "",
                "%2F",
                "a%20",
                "a.",
                "?q=%3F",
                "é",
                "e%CC%81",
                "x".repeat(120),
                "nul");
        var random = new Random(18);
        Map<String, UUID> owners = new HashMap<>();
        for (int n = 0; n < 3000; n++) {
            String url = random.ints(1 + random.nextInt(4), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining("/", HOME.toString(), ""));
            String path = add(url);
            UUID key = SitePaths.keyOf(WebUrl.of(url));

            assertThat(owners.computeIfAbsent(PortableName.folded(path), free -> key))
                    .as(url)
                    .isEqualTo(key);
            assertThat(path).hasSizeLessThan(200).doesNotContainPattern("[:*?\"<>|\\\\]|(^|/)[./]|[. ](/|$)");
        }
        assertThat(owners.keySet())
                .noneMatch(path -> path.contains("/") && owners.containsKey(path.substring(0, path.lastIndexOf('/'))));
    }

    @Test
    void aSavedPageLinksToWhatWasSavedAndOtherwiseToTheWeb() throws IOException {
        add("https://site.example/한/b");
        paths.add(WebUrl.of("https://site.example/s.css?v=2"), "css");
        byte[] html = """
                <meta charset=euc-kr><base href=/한/><link rel=stylesheet href=../s.css?v=2 integrity=x>
                <a href=b#top>공지</a><a href=c>c</a><a href=#here>here</a>""".getBytes(Charset.forName("EUC-KR"));

        byte[] copy = SavedPage.parse(new ByteArrayInputStream(html), HOME, "text/html")
                .forOffline("x/a.html", paths);

        assertThat(new String(copy, UTF_8))
                .contains("<meta charset=\"utf-8\">", "href=\"../s_v%3D2.css\">", "\"../%ED%95%9C/b.html#top\">공지")
                .contains("\"https://site.example/%ED%95%9C/c\"", "\"#here\"")
                .doesNotContain("<base", "euc-kr");
    }

    private String add(String url) throws IOException {
        paths.add(WebUrl.of(url), "html");
        return paths.of(WebUrl.of(url)).orElseThrow();
    }
}
