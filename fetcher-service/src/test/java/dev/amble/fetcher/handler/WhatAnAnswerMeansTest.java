package dev.amble.fetcher.handler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Document;
import dev.amble.common.message.Order;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.Ticket;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import dev.amble.fetcher.Orders;
import dev.amble.fetcher.wire.Exchange;
import dev.amble.fetcher.wire.Reasons;
import java.net.URL;
import java.time.Instant;
import okhttp3.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhatAnAnswerMeansTest {
    private static final WebUrl URL = WebUrl.of("http://example.com/a");
    private static final Order.Task TASK =
            Orders.task(new Ticket(1, 1), 1, URL, Tier.CRAWL, Orders.terms("run", URL, Orders.EXACT, Instant.EPOCH));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¬', textBlock = """
            206 | Content-Range: bytes 0-99/100            | 100  | content
            206 | Content-Range: bytes 0-99/200            | 100  | answered 206, with only a part of the body
            206 | Server: x                                | 100  | answered 206, with only a part of the body
            204 | Server: x                                | 0    | answered 204, with no content
            304 | Server: x                                | 0    | answered 304, though no copy was named
            302 | Location:                                | 0    | answered 302 without a Location
            200 | Refresh: 0; URL='/b c'd                  | 9000 | /b%20c
            200 | Refresh: 5,b                             | 100  | /b
            200 | Refresh: 5;url=/b                        | 9000 | content
            200 | Refresh: 600;url=/logout                 | 100  | content
            200 | Refresh: 0                               | 100  | content
            200 | Refresh: 0~Set-Cookie: a=b               | 100  | /a
            200 | Refresh: 1;url=/b~Content-Type: image/gif | 100 | content
            """)
    void contentOrNot(int status, String headers, int size, String meaning) {
        var exchange = exchange(status, headers, size);
        assertThat(ResponseInterpreter.document(TASK, exchange)
                        .map(document -> "content")
                        .orElseGet(() -> {
                            Outcome outcome = ResponseInterpreter.outcome(TASK, exchange);
                            return outcome instanceof Outcome.Redirected moved
                                    ? moved.target().path()
                                    : Reasons.of(outcome).detail();
                        }))
                .isEqualTo(meaning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '¬', textBlock = """
            attachment; filename="a; \\"b\\".png"; size=1                  |        | a; "b".png
            attachment;FILENAME = my photo.jpg                             |        | my photo.jpg
            filename="open.png                                             |        | open.png
            inline; filename="..\\..\\100%.png"                            |        | ..\\..\\100%.png
            inline; filename=x.png; filename*=UTF-8'ko'%EC%82%AC.png       |        | 사.png
            inline; filename*=euc-kr''%BB%E7%C1%F8.png; filename=x.png     |        | 사진.png
            inline; filename*=UTF-8''; filename=x.png                      |        | x.png
            inline; filename="%EC%82%AC%EC%A7%84.png"                      | euc-kr | 사진.png
            inline; filename="%BB%E7%C1%F8.png"                            | euc-kr | 사진.png
            inline; filename="%BF%A9%B8%A7 %BF%A9%C7%E0 %BB%E7%C1%F8.png"  | utf-8  | 여름 여행 사진.png
            inline; filename="%BB%E7%C1%F8.png"                            |        | 사진.png
            inline; filename="=?UTF-8?B?7IKs?= =?utf-8?Q?=EC=A7=84_1?=.png" |       | 사진 1.png
            attachment; name="filename=x"                                  |        |
            """)
    void aFileIsNamedAsABrowserWouldNameIt(String header, String charset, String name) {
        assertThat(ContentDisposition.fileName(header, charset == null ? null : "image/png; charset=" + charset)
                        .orElse(null))
                .isEqualTo(name);
    }

    @Test
    void whatHeadersSaidSurvivesA304() {
        String headers =
                "ETag: \"1\"~X-Robots-Tag: noindex~X-Robots-Tag: amble: nofollow~Content-Disposition: filename=b";
        Document first =
                ResponseInterpreter.document(TASK, exchange(200, headers, 9)).orElseThrow();
        Document known = Json.read(Json.write(first), Document.class);
        var again = new Order.Task(TASK.ticket(), 1, TASK.request(), TASK.terms(), TASK.reading(), known, false);

        assertThat(ResponseInterpreter.document(again, exchange(304, "ETag: \"2\"", 0)))
                .contains(new Document(URL, first.body(), null, "\"2\"", null, "noindex\namble: nofollow", "b"));
    }

    private static Exchange<BodyRef> exchange(int status, String lines, int size) {
        var headers = new Headers.Builder();
        for (String line : lines.split("~")) {
            headers.add(line);
        }
        BodyRef body = ResponseInterpreter.keepsBody(status) ? new BodyRef("0".repeat(64), size) : null;
        return new Exchange<>(status, headers.build(), body, null, null);
    }
}
