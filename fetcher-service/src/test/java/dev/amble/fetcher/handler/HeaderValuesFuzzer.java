package dev.amble.fetcher.handler;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import java.net.URLEncoder;
import okhttp3.Headers;

/** Content-Disposition and Refresh. */
public final class HeaderValuesFuzzer {
    private static final WebUrl PAGE = WebUrl.of("http://example.com/a");

    private HeaderValuesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        String value = new String(data, US_ASCII).replaceAll("[^ -~]", " ");
        for (String start : new String[] {"", "filename=", "filename*=", "filename=\"=?"}) {
            ContentDisposition.fileName(start + value, null)
                    .ifPresent(name -> assertThat(name).isNotBlank().doesNotContain("\0"));
        }
        String name = "a" + new String(data, 0, Math.min(data.length, 200), UTF_8).replaceAll("[\0\uFFFD]", "") + "z";
        assertThat(ContentDisposition.fileName(
                        "inline; filename*=UTF-8''"
                                + URLEncoder.encode(name, UTF_8).replace("+", "%20"),
                        null))
                .contains(name);
        assertThat(RefreshHeader.target(PAGE, Headers.of("Refresh", value), 0).filter(PAGE::equals))
                .isEmpty();
    }
}
