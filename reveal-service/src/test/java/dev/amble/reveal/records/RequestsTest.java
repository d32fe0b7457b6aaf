package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Request;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a@href                         | <a href=#><a href="view?a=1&amp;b=2"> | GET /board/view?a=1&b=2
            a                              | <a href=/v>text                 | GET /v
            '/p/{$.id}?q={$.id}'           | {"id": "a/b &+?#한"}            | GET /p/a%2Fb%20%26%2B%3F%23%ED%95%9C?q=a%2Fb%20%26%2B%3F%23%ED%95%9C
            'https://example.com{$.path}'  | {"path": "/a/b?c=1"}            | GET /a/b?c=1
            '/d/{yesterday:yyyy/MM/dd}'    | {}                              | GET /d/2026/12/24
            {select: a@onclick, regex: 'go.(\\d+)', template: '/v?id={1}'}   | <a onclick=go(7)>     | GET /v?id=7
            {select: a@href, regex: 'q=(.+)', template: '/v?q={1}'}          | <a href=?q=a%26b+c>   | GET /v?q=a%26b+c
            {template: /v, body: 'id={$.id}'}                                | {"id": "a&b"}         | POST /v id=a%26b
            {template: /v, body: '{"n": {$.n}, "s": "<{$.s}>", "t": {$.s}}'} | {"n": 7, "s": "a\\"b"} | POST /v {"n": 7, "s": "<a\\"b>", "t": "a\\"b"}
            """)
    void aLinkIsFilledAndEscaped(String link, String body, String request) {
        Entry entry = new RecordsFixture("list: {link: " + link + "}\nfields: {x: h1}").entry(body);

        assertThat(RecordsFixture.line(entry.link())).isEqualTo(request);
        assertThat(entry.link())
                .extracting(Request::tier, Request::referer)
                .containsExactly(Tier.DETAIL, RecordsFixture.URL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a@href      | <p>                        | link (a@href): the selector matched nothing
            a@href      | <a href=javascript:go(1)>  | make one from it with regex and template
            p           | <p>Read more               | name the attribute
            '/p/{$.id}' | {"no": 1}                  | {$.id} has no value
            '/p/{$.id}' | {"id": ".."}               | would leave the path
            """)
    void aLinkThatCannotBeMadeIsAProblem(String link, String body, String problem) {
        Entry entry = new RecordsFixture("list: {link: " + link + "}\nfields: {x: h1}").entry(body);

        assertThat(entry.link()).isNull();
        assertThat(entry.problems()).singleElement().asString().contains(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            href="javascript:goPage(2);return false"            | goPage(2)
            href=# onclick="board.page('2')"                    | page('2')
            href="javascript:__doPostBack('pager','Page$Next')" | __doPostBack('pager','Page$Next')
            href="javascript:void(1)"                           |
            href="javascript:alert('page 9 is the last')"       |
            href=?p=2 onclick=track(2)                          |
            """)
    void aNextLinkThatIsAScriptIsNoticed(String attributes, String call) {
        var reads = new RecordsFixture("list: {item: p, next: a@href}\nfields: {x: h1}");

        assertThat(reads.listing(new Text("<p><a " + attributes + ">", UTF_8), RecordsFixture.URL)
                        .nextScript())
                .isEqualTo(call);
    }

    @Test
    void aQueryKeepsThePagesCharset() {
        var reads = new RecordsFixture("list: {link: {select: p, template: '/s?q={1}'}}\nfields: {x: h1}");

        Finding.Listing listing = reads.listing(new Text("<p>한", Charset.forName("EUC-KR")), RecordsFixture.URL);

        assertThat(RecordsFixture.line(listing.entries().get(0).link())).isEqualTo("GET /s?q=%C7%D1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            item: p, next: a@href                   | /l          | <p><a href=?p=2>        | GET /l?p=2
            item: p, next: a@href                   | /l?p=2      | <p><a href=?p=2>        | none
            item: p, next: a@href                   | /l          | <p><a href=#>           | none
            item: $.a, next: $.n                    | /l          | {"a": [1], "n": false}  | none
            item: $.a, next: '?after={$.n}'         | /l          | {"a": [1], "n": "x="}   | GET /l?after=x%3D
            item: $.a, next: '?after={$.n}'         | /l          | {"a": [1], "n": null}   | none
            item: p, pageParam: p                   | /l?q=%C7%D1 | <p>                     | GET /l?q=%C7%D1&p=2
            item: p, pageParam: p                   | /l?p=9&up=1 | <p>                     | GET /l?p=10&up=1
            item: p, pageParam: p                   | /l?p=9      | <div>                   | none
            item: p, pageParam: {name: o, first: 0, step: 20}   | /l | <p>                  | GET /l?o=20
            item: p, pageParam: p, body: a=1&p=1    | /l          | <p>                     | POST /l a=1&p=2
            item: p, pageParam: p, body: a=1        | /l?p=1      | <p>                     | POST /l?p=2 a=1
            item: p, pageParam: p, body: '{"v": {"p": "1"}}'    | /l | <p>                  | POST /l {"v":{"p":"2"}}
            """)
    void theNextPage(String list, String path, String body, String next) {
        var reads = new RecordsFixture("list: {" + list + "}\nfields: {x: .}");

        Finding.Listing listing = reads.listing(new Text(body, UTF_8), WebUrl.of("https://example.com" + path));

        assertThat(RecordsFixture.line(listing.next())).isEqualTo(next);
    }
}
