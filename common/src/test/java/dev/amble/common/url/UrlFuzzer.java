package dev.amble.common.url;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import java.nio.charset.Charset;
import java.util.List;
import okhttp3.HttpUrl;

/** What holds for any link on any page. */
public final class UrlFuzzer {
    static final List<WebUrl> PAGES = List.of(
            WebUrl.of("http://example.com/a/b/c.html?d=/e"),
            WebUrl.of("https://example.com/"),
            WebUrl.of("https://me:pw@[2001:db8::1]:8443/a//b//"));
    static final List<Charset> CHARSETS =
            List.of(UTF_8, Charset.forName("EUC-KR"), Charset.forName("Shift_JIS"), Charset.forName("ISO-2022-JP"));

    private UrlFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String link = new String(data, UTF_8);
        WebUrl page = PAGES.get(data.length % PAGES.size());
        quickEqualsGeneral(page, link);
        page.resolve(link, CHARSETS.get(data.length % CHARSETS.size())).ifPresent(UrlFuzzer::isCanonical);
    }

    static void quickEqualsGeneral(WebUrl page, String link) {
        assertThat(page.resolve(link)).isEqualTo(GeneralUrlResolver.resolve(page, link));
        assertThat(WebUrl.parse(link)).isEqualTo(GeneralUrlResolver.resolve(null, link));
    }

    static void isCanonical(WebUrl url) {
        HttpUrl sent = url.http();
        assertThat(url.toString()).matches("[!-~&&[^#]]+").isEqualTo(sent.toString());
        assertThat(WebUrl.parse(url.toString())).contains(url);
        assertThat(Json.read(Json.write(url), WebUrl.class)).isEqualTo(url);
        assertThat(url.host()).isEqualTo(new Host(sent.host()));
        assertThat(url.path()).isEqualTo(sent.encodedPath());
        assertThat(url.segments()).isEqualTo(sent.encodedPathSegments());
        assertThat(url.query()).isEqualTo(sent.encodedQuery());
        assertThat(url.fileName()).isEqualTo(sent.pathSegments().get(sent.pathSize() - 1));
        assertThat(url.origin() + "/")
                .isEqualTo(sent.newBuilder()
                        .username("")
                        .password("")
                        .encodedPath("/")
                        .query(null)
                        .toString());
        assertThat(url.host().name()).endsWith(url.host().site());
        assertThat(UrlKey.withoutCredentials(url).hasLogin()).isFalse();
        assertThat(UrlKey.text(url)).contains("://" + url.host());
    }
}
