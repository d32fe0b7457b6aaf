package dev.amble.reveal.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Entry;
import dev.amble.common.message.Finding;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardPagesTest {
    private static Finding.Listing read(String list, String path, String body) {
        return new RecordsFixture("list: {" + list + "}\nfields: {x: h1}")
                .listing(new Text(body, UTF_8), WebUrl.of("https://example.com" + path));
    }

    private static String keys(Finding.Listing listing) {
        return listing.entries().stream()
                .map(entry -> requireNonNullElse(entry.linkKey(), entry.link().linkKey()))
                .map(key -> key.replace("https://example.com", ""))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /l?page=2 |        | /v?id=1&page=2 /v?id=2&page=2 | /v?id=1, /v?id=2
            /l        |        | /v?id=1&page=1                | /v?id=1
            /l?b=x    | ?b=x&c=2 | /v?b=x&c=1&id=1 /v?b=x&c=1&id=2 | /v?b=x&id=1, /v?b=x&id=2
            /l        | ?b=7&page=2 | /v?b=7&id=1 /v?b=7&id=2  | /v?b=7&id=1, /v?b=7&id=2
            /l?p=2    | ?p=3   | /?p=2 /?p=18                  | /?p=2, /?p=18
            /l        | ?page=2 | /wiki?page=17                | /wiki?page=17
            /l        |        | /log#a /log#b /post#comments  | /log#a, /log#b, /post
            /l        |        | /a#top-story /b#top-story     | /a, /b
            /l        |        | /app#/post/1                  | /app#/post/1
            """)
    void aKeyHoldsWhatTellsEntriesApartAndNoPageNumber(String path, String next, String links, String keys) {
        String rows = Stream.of(links.split(" "))
                .map("<p><a href='%s'>x</a></p>"::formatted)
                .collect(Collectors.joining());
        String pager = next == null ? "" : "<a rel=next href='" + next + "'>on</a>";

        assertThat(keys(read("item: p, link: a@href, next: auto", path, rows + pager)))
                .isEqualTo(keys);
    }

    @Test
    void aFormsTokenAndPageAreSentButAreNoPartOfAKey() {
        Finding.Listing listing = read("item: p, link: a, next: auto", "/l", """
                <form name=f method=post><input type=hidden name=pageIndex value=1><input type=hidden name=bbsId value=B>
                <input type=hidden name=nttId><input type=hidden name=t value=x9></form>
                <p><a href=# onclick="view('7')">A/B</a></p><b>1</b> <a href="javascript:turn(2)">2</a>
                <script>function view(id) { f.nttId.value = id; f.action = '/view'; f.submit(); }
                function turn(n) { f.pageIndex.value = n; f.submit(); }</script>""");

        assertThat(RecordsFixture.line(listing.entries().get(0).link()))
                .isEqualTo("POST /view pageIndex=1&bbsId=B&nttId=7&t=x9");
        assertThat(keys(listing)).isEqualTo("/view bbsId=B&nttId=7");
        assertThat(RecordsFixture.line(listing.next())).isEqualTo("POST /l pageIndex=2&bbsId=B&nttId=&t=x9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <tr><td colspan=5>게시물이 없습니다.      | true
            <tr><td>No posts were found.            | true
            <tr><td>7<td>A post without its link    | false
            <tr><td><a href=/7>There are no limits</a> | false
            """)
    void aNoticeInPlaceOfEntriesIsNoEntry(String row, boolean notice) {
        Finding.Listing listing = read("item: tr, link: a@href, pageParam: page", "/l?page=4", row);

        assertThat(listing.pager().saysEmpty()).isEqualTo(notice);
        assertThat(listing.entries()).hasSize(notice ? 0 : 1);
        assertThat(listing.next() == null).isEqualTo(notice);
    }

    @Test
    void aMoreButtonThatHoldsItsAddressIsTheNextPage() {
        Finding.Listing listing =
                read("item: p, next: auto", "/l", "<p>One</p><button data-url='/rows?after=9'>더보기</button>");

        assertThat(RecordsFixture.line(listing.next())).isEqualTo("GET /rows?after=9");
    }

    @Test
    void embeddedJsonCanBeTheList() {
        var reads = new RecordsFixture("list: {item: 'script $.posts'}\nfields: {x: $.n}");

        assertThat(reads.listing("<script>go(); window.state = {\"posts\": [{\"n\": 1}, {\"n\": 2}]}; go()</script>")
                        .entries())
                .map(entry -> entry.fields().get("x").asString())
                .containsExactly("1", "2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            label(작성일)           | <td>a<td>b<tr><th>작 성 일<td>12-05                  | 12-05
            label(작성일)           | <dl><dt><b>작성일</b> :<dd>12-05                      | 12-05
            label(조회)             | <b><span>조회</span><i></i> 12회</b>                  | 12회
            label(price)           | <a href=/>Price</a> list <p>Price: $5               | $5
            label(참가비)           | <p>참가비 5,000원                                     | 5,000원
            label(Price (net)) b   | <p><i>Price (net)</i><span>from <b>5</b></span>     | 5
            .b label(Size)         | <p class=a>Size: S<p class=b>Size: M                | M
            label(Size)            | <tr><th>Name<th>Size<tr><td>Cap<td>M                | M
            label(Gone), label(Is) | <p>Is: here                                         | here
            label(File)            | <tr><th>File<td><th>Views<td>9                      |
            """)
    void aValueIsFoundByItsLabel(String selector, String body, String value) {
        Entry entry = new RecordsFixture("fields: {x: '" + selector + "'}").entry(body);

        assertThat(entry.fields().get("x").stringValue(null)).isEqualTo(value);
    }

    @Test
    void aRowFindsCellsByTheirHeaderAndInTheNextRow() {
        Entry entry = new RecordsFixture("list: {item: tr.post}\nfields: {day: label(Day), by: + tr b}")
                .entry("<table><tr><th colspan=2>Title<th>Day<tr class=post><td>1<td>Hi<td>Monday<tr><td><b>Ann");

        assertThat(entry.fields()).hasToString("{\"day\":\"Monday\",\"by\":\"Ann\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            div  | <div> <p>One <b>two</b><br>three</p> <p>four</p><ul><li>a<li>b</ul></div> | One two/three//four//a/b
            div  | <div>a<br><br><br>b<script>c</script><pre> x  y</pre></div>              | a//b// x  y
            $.a  | {"a": "<p>One</p><p>two</p>"}                                           | One//two
            $.a  | {"a": "1 < 2\\r\\nso"}                                                  | 1 < 2/so
            text | <?xml version="1.0"?><text>One&lt;br&gt;two</text>                      | One/two
            """)
    void multilineKeepsParagraphsAndBreaks(String selector, String body, String lines) {
        Entry entry = new RecordsFixture("fields: {x: {select: " + selector + ", type: multiline}}").entry(body);

        assertThat(entry.fields().get("x").asString()).isEqualTo(lines.replace('/', '\n'));
    }
}
