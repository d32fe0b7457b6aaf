package dev.amble.fetcher.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason.Cause;
import dev.amble.common.url.WebUrl;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Heads that browsers accept. A tilde stands for a line end, and any other character for a byte. */
class OddAnswersTest {
    private final AtomicReference<String> answer = new AtomicReference<>("");
    private final Server server = new Server(target -> answer.get().replace("~", "\r\n"));
    private final WireFixture fixture = new WireFixture();

    OddAnswersTest() throws Exception {}

    @AfterEach
    void close() throws Exception {
        fixture.close();
        server.close();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTP/1.1 200~Content-Length: 4~~body",
                "~http/1.1   200OK~Content-Length : 4~~body",
                "HTTP/2 200 OK\nno colon\n: no name\nContent-Length: 4\n\nbody",
                "HTTP/1.1 200 \u00c1\u00a4~Content-Length: 4, 4~Content-Length: 4~~body",
                "HTTP/1.1 200 OK~Content-Length:~\t4~~body and more",
                "HTTP/1.1 100 Continue~~HTTP/1.1 103 Early Hints~Content-Length: 9~~HTTP/1.1 200 OK~Content-Length: 4~~body",
                "HTTP/1.1 200 OK~Content-Length: 2~Transfer-Encoding: identity, Chunked~~4;x=y~body~0~~"
            })
    void theBodyIsFoundAndTheNextAnswerToo(String bytes) throws Exception {
        assertThat(fetch(bytes).body()).asString().isEqualTo("body");
        assertThat(fetch(Server.answer(200, "next")).body()).asString().isEqualTo("next");
    }

    @ParameterizedTest
    @ValueSource(strings = {"HTTP/1.0 200 OK~~body", "HTTP/1.1 200 OK~Content-Length: -5~~body"})
    void aBodyWithoutALengthEndsWithItsConnection(String bytes) throws Exception {
        server.hangsUp = true;
        assertThat(fetch(bytes).body()).asString().isEqualTo("body");
    }

    @ParameterizedTest
    @ValueSource(ints = {204, 304})
    void noBodyIsAwaitedWhereNoneCanCome(int status) throws Exception {
        assertThat(fetch("HTTP/1.1 " + status + " X~Content-Length: 99~~").body())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Location: ../a b?c#d                     | /a%20b?c
            Location: /\u00ea\u00b0\u0080            | /%EA%B0%80
            Location: /\u00b0\u00a1?q=\u00b0\u00cb   | /%B0%A1?q=%B0%CB
            Location: /first~Location: /second       | /first
            Location:~Set-Cookie: a=b                | /dir/page
            """)
    void aRedirectLeadsWhereItWouldInABrowser(String headers, String target) throws Exception {
        assertThat(fetch(Server.answer(302, "", headers)).target(server.url("http", "/dir/page")))
                .contains(server.url("http", target));
    }

    @Test
    void whatIsHeldIsWhatTheSiteSees() throws Exception {
        answer.set(Server.answer(200, ""));
        List<String> targets = List.of("/a[1]'%7C/100%/%%41//b;c?d[]=|^{%27}\\&&e=%zz+", "/?");
        for (String target : targets) {
            fixture.fetch(WebUrl.of(server.url("http", target).toString().replace("//127", "//me:p%40ss@127")));
        }
        assertThat(server.targets()).isEqualTo(targets);
        assertThat(server.seen.get(0).headers()).contains("Authorization: Basic bWU6cEBzcw==");
    }

    @Test
    void whatNeverEndsIsRefusedForGood() throws Exception {
        assertThat(fetch("HTTP/1.1 102 Wait~~".repeat(20_000)).trouble())
                .isEqualTo(Outcome.Failed.forGood(Cause.TOO_LARGE, "its headers are larger than 256 KiB"));
        assertThat(fetch("HTTP/1.1 200 OK~Transfer-Encoding: chunked~~1;" + "x".repeat(600_000))
                        .trouble())
                .isEqualTo(Outcome.Failed.forGood(Cause.CONTENT, "a chunk of the body never begins"));
    }

    private Exchange<byte[]> fetch(String bytes) throws InterruptedException {
        answer.set(bytes);
        return fixture.fetch(server.url("http", "/dir/page"));
    }
}
