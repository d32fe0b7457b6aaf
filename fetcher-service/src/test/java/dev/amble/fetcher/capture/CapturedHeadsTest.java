package dev.amble.fetcher.capture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.capture.HttpHead;
import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Request;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.wire.head.StoredHeads;
import java.net.ProtocolException;
import java.util.List;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapturedHeadsTest {
    private static final WebUrl URL =
            WebUrl.of("https://ann:secret@example.test/a;jsessionid=secret?b=1&PHPSESSID=secret");
    private static final BodyRef BODY = BodyRef.of(new byte[5], 5);

    @Test
    void aRequestKeepsNoSecret() {
        Headers sent = Headers.of(
                "Accept", "*/*",
                "Authorization", "secret",
                "Cookie", "id=secret",
                "X-Any-Name", "secret",
                "Referer", "https://example.test/list?p=2&PHPSESSID=secret",
                "Content-Length", "15");

        HttpHead head = CapturedHeads.ofRequest(Request.of(URL, "post", "password=secret", null, Tier.CRAWL), sent);

        assertThat(new String(head.bytes(), ISO_8859_1))
                .doesNotContain("secret", "\nContent-Length")
                .startsWith("POST /a?b=1 HTTP/1.1\r\nAccept: */*\r\nAuthorization: redacted\r\n")
                .contains("Referer: https://example.test/list?p=2\r\n")
                .containsPattern("X-Amble-Body-Digest: sha256:[0-9a-f]{64}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Set-Cookie: id=secret; Path=/; HttpOnly       | Set-Cookie: id=; Path=/; HttpOnly
            Set-Cookie: id=a=secret                       | Set-Cookie: id=
            Set-Cookie: secret; Max-Age=1                 | Set-Cookie: ; Max-Age=1
            Authentication-Info: secret                   | Authentication-Info: redacted
            X-CSRF-Token: secret                          | X-CSRF-Token: redacted
            Location: /next?PHPSESSID=secret&p=2          | Location: https://example.test/next?p=2
            Location: https://ann:secret@other.test/      | Location: https://other.test/
            Location: ../next?p=2                         | Location: ../next?p=2
            Refresh: 0; url=/next?PHPSESSID=secret        | Refresh: 0; url=https://example.test/next
            Content-Encoding: br                          | X-Amble-Original-Content-Encoding: br
            Transfer-Encoding: chunked                    | X-Amble-Original-Transfer-Encoding: chunked
            content-length: 2                             | X-Amble-Original-content-length: 2
            Retry-After: 120                              | Retry-After: 120
            """)
    void anAnswerKeepsNoSecretAndDescribesTheStoredBody(String received, String kept) {
        String[] field = received.split(": ", 2);
        var head = new HttpHead("HTTP/1.1 200 OK", List.of(new HttpHead.Field(field[0], field[1])));

        assertThat(new String(CapturedHeads.ofResponse(URL, head, BODY, null).bytes(), ISO_8859_1))
                .isEqualTo("HTTP/1.1 200 OK\r\n" + kept + "\r\nContent-Length: 5\r\n\r\n");
    }

    @Test
    void aReplayOfA304HasTheHeadersOfTheStoredCopy() throws ProtocolException {
        var known = new Document(URL, BODY, "text/html; charset=euc-kr", "\"v1\"", null, "noindex\nnofollow", null);
        var notModified = new HttpHead(
                "HTTP/1.1 304 Not Modified",
                List.of(new HttpHead.Field("ETag", "\"v1\""), new HttpHead.Field("X-Amble-Known-Refresh", "0")));

        HttpHead replayed =
                CapturedHeads.ofResponse(URL, notModified, BODY, known).asIfModified();

        assertThat(replayed.status()).isEqualTo(200);
        assertThat(StoredHeads.headersOf(replayed))
                .isEqualTo(Headers.of(
                        "ETag", "\"v1\"",
                        "Content-Type", "text/html; charset=euc-kr",
                        "X-Robots-Tag", "noindex",
                        "X-Robots-Tag", "nofollow"));
    }
}
