package dev.amble.reveal.draft;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.draft.DraftReport;
import dev.amble.common.job.Inquiry;
import dev.amble.common.message.Entry;
import dev.amble.common.message.Request;
import dev.amble.common.text.Json;
import dev.amble.common.url.Escapes;
import dev.amble.common.url.LinkKey;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DraftTest {
    private static final String SEED = "https://example.com/";
    private static final String DETAIL = "<h1>{title}</h1><div class=body>{text}</div>";
    private static final String JSON =
            "{\"id\": {n}, \"subject\": \"{title}\", \"createdAt\": \"{date}\", \"price\": {cents}}";

    record Layout(String name, String list, String entry, String detail, String fields) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Layout> layouts() throws IOException {
        try (InputStream file = DraftTest.class.getResourceAsStream("layouts.yaml")) {
            return List.of(Json.MAPPER.convertValue(new org.yaml.snakeyaml.Yaml().load(file), Layout[].class));
        }
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void aDraftCollectsEveryPostWithTheseFields(Layout layout) {
        var site = new Inquiries(
                SEED, Posts.site(layout.list(), layout.entry(), requireNonNullElse(layout.detail(), DETAIL)));

        DraftReport report = site.draft();
        String yaml = report.yaml();

        assertThat(yaml).as(report.toString()).isNotNull();
        assertCollectsAll(site, yaml);
        Entry seventh = site.run(yaml).stream()
                .filter(record -> record.fields().toString().contains(Posts.title(7)))
                .findFirst()
                .orElseThrow();
        assertThat(seventh.fields()).as(yaml).hasToString(layout.fields().strip());
        assertThat(yaml).doesNotContain("css-", "x7Kq");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /api?page=1 | "page": {page}                | pageParam: page
            /api        | "next": {link}                | next: $.next
            /api        | "paging": {"next_cursor": {cursor}} | cursor={$.paging.next_cursor}
            """)
    void jsonIsPagedAsItSays(String path, String envelope, String paging) {
        var site = new Inquiries("https://example.com" + path, request -> api(request, envelope));

        String yaml = site.draft().yaml();

        assertThat(yaml).contains(paging, "key: [id]", "date: $.createdAt");
        assertCollectsAll(site, yaml);
    }

    @Test
    void aListThatAScriptBuildsIsReadFromItsJson() {
        var site = new Inquiries(
                        SEED,
                        request -> request.url().path().equals("/api")
                                ? api(request, "\"more\": {cursor}")
                                : Posts.framed("<ul id=list></ul><script>load()</script>"))
                .inBrowser(
                        Posts.framed(
                                "<ul id=list>" + Posts.page(1, "<li><h4>{title}</h4><i>{date}</i></li>", "") + "</ul>"),
                        "/api",
                        "/api?cursor=c2");

        String yaml = site.draft().yaml();

        assertThat(yaml).contains("https://example.com/api", "cursor={$.more}").doesNotContain("render");
        assertCollectsAll(site, yaml);
    }

    @Test
    void aMoreButtonThatLoadsRowsBecomesACounter() {
        String row = "<li><a href=/post/{n}>{title}</a> <i>{date}</i></li>";
        var site = new Inquiries(SEED, request -> switch (request.url().path()) {
                    case "/" ->
                        Posts.framed("<ul id=list>" + Posts.page(1, row, "")
                                + "</ul><button>Load more</button><script>wire()</script>");
                    case "/rows" -> Posts.page(Posts.number(request, "page", 1), row, "");
                    default -> Posts.fill(DETAIL, Integer.parseInt(request.url().fileName()));
                })
                .inBrowser(null, "/rows?page=2");

        String yaml = site.draft().yaml();

        assertThat(yaml).contains("/rows?page=1", "pageParam: page");
        assertCollectsAll(site, yaml);
    }

    @Test
    void embeddedJsonIsPreferredToMarkupThatShowsTheSame() {
        Function<Request, String> pages =
                Posts.site("<ul>{rows}</ul>", "<li><a href=/post/{n}>{title}</a> <i>{date}</i></li>", DETAIL);
        var site = new Inquiries(
                SEED,
                request -> pages.apply(request) + "<script id=data type=application/json>{\"posts\": ["
                        + Posts.page(Posts.number(request, "p", 1), JSON, ",") + "]}</script>");

        String yaml = site.draft().yaml();

        assertThat(yaml).contains("script#data $.posts[*]", "/post/{$.id}");
        assertCollectsAll(site, yaml);
    }

    @ParameterizedTest
    @CsvSource({"25, true", "10, false"})
    void aFeedIsPreferredOnlyIfItHasEveryEntry(int inFeed, boolean taken) {
        Function<String, String> all = entry -> IntStream.range(0, Posts.ALL)
                .mapToObj(n -> Posts.fill(entry, Posts.ALL - n))
                .collect(Collectors.joining("\n"));
        String items = all.apply(
                "<item><title>{title}</title><link>https://example.com/post/{n}</link><pubDate>{date}</pubDate></item>");
        var site = new Inquiries(SEED, request -> switch (request.url().path()) {
            case "/" ->
                "<link rel=alternate type=application/rss+xml href=/feed><ul>"
                        + all.apply("<li><a href=/post/{n}>{title}</a> <i>{date}</i>");
            case "/feed" ->
                "<?xml version='1.0'?><rss><channel>"
                        + String.join("", items.lines().limit(inFeed).toList()) + "</channel></rss>";
            default -> Posts.fill(DETAIL, Integer.parseInt(request.url().fileName()));
        });

        String yaml = site.draft().yaml();

        assertThat(yaml.contains("seeds: ['https://example.com/feed']"))
                .as(yaml)
                .isEqualTo(taken);
        assertCollectsAll(site, yaml);
    }

    @Test
    void aPostbackGridIsKeyedByItsValues() {
        var site = new Inquiries(SEED, request -> {
            String argument =
                    Escapes.decoded(LinkKey.parameters(request.linkKey()).getOrDefault("__EVENTARGUMENT", "Page$1"));
            int number = Integer.parseInt(argument.replaceAll("\\D", ""));
            if (argument.startsWith("Select")) return Posts.fill(DETAIL, number);
            String rows = Posts.page(
                    number,
                    "<tr><td><a href=\"javascript:__doPostBack('grid','Select${n}')\">{title}</a><td>{date}",
                    "");
            String next = number == 3
                    ? ""
                    : "<a href=\"javascript:__doPostBack('grid','Page$%d')\">Next</a>".formatted(number + 1);
            return "<form method=post><input type=hidden name=__VIEWSTATE value=s%d><table id=grid><tr><th>Title<th>Date%s</table>%s</form>"
                    .formatted(number, rows, next);
        });

        String yaml = site.draft().yaml();

        assertThat(yaml).contains("key: [");
        assertCollectsAll(site, yaml);
    }

    @Test
    void anExamplePicksAnotherList() {
        var site = new Inquiries(
                SEED, Posts.site("<ol>{rows}</ol>", "<li><a href=/post/{n}>{title}</a> <i>{date}</i></li>", DETAIL));

        DraftReport usual = site.draft();
        DraftReport picked = site.draft("happened elsewhere 3");

        assertThat(usual.otherLists()).extracting(DraftReport.OtherList::item).contains(".widget > li");
        assertThat(picked.yaml()).contains("item: .widget > li");
        assertThat(site.draft("Not there").notes()).anyMatch(note -> note.contains("\"Not there\""));
    }

    @Test
    void aListThatIsNotNewestFirstGetsNoDate() {
        String rows = IntStream.rangeClosed(1, 10)
                .mapToObj(n -> Posts.fill("<li><b>{title}</b> <i>{date}</i>", n))
                .collect(Collectors.joining());

        assertThat(new Inquiries(SEED, request -> "<ul>" + rows).draft().yaml())
                .contains("not newest first")
                .doesNotContain("later runs stop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <nav><a href=/a>About</a><a href=/b>Blog</a></nav><h1>Hello</h1><p>Welcome. | --example
            <p>Members only<form><input name=id><input type=password></form>           | --cookies
            {"ok": true}                                                               | array of objects
            """)
    void aPageWithoutAListSaysWhatToTry(String page, String advice) {
        DraftReport report = new Inquiries(SEED, request -> page).draft();

        assertThat(report.yaml()).isNull();
        assertThat(report.problem()).contains(advice);
    }

    @Test
    void aLinkThatActsIsNeverOpened() {
        var site = new Inquiries(
                SEED,
                Posts.site(
                        "<ol>{rows}</ol>",
                        "<li><a href='/post/{n}?action=delete'>{title}</a> <i>{date}</i></li>",
                        DETAIL));

        site.draft();

        assertThat(site.requested).noneMatch(request -> request.url().toString().contains("delete"));
    }

    private static String api(Request request, String envelope) {
        String cursor = LinkKey.parameters(request.linkKey()).get("cursor");
        int page = cursor != null ? Integer.parseInt(cursor.substring(1)) : Posts.number(request, "page", 1);
        return "{\"rows\": [%s], %s}"
                .formatted(
                        Posts.page(page, JSON, ","),
                        envelope.replace("{page}", String.valueOf(page))
                                .replace("{link}", page == 3 ? "null" : "\"/api?page=" + (page + 1) + "\"")
                                .replace("{cursor}", page == 3 ? "null" : "\"c" + (page + 1) + "\""));
    }

    private static void assertCollectsAll(Inquiries site, String yaml) {
        assertThat(site.requested).hasSizeLessThan(Inquiry.MOST_REQUESTS);
        List<Entry> records = site.run(yaml);
        assertThat(records)
                .as(yaml)
                .hasSize(Posts.ALL)
                .allSatisfy(record -> assertThat(record.problems()).isEmpty());
        IntStream.rangeClosed(1, Posts.ALL)
                .forEach(post -> assertThat(records)
                        .as(yaml)
                        .anyMatch(record -> record.fields().toString().contains('"' + Posts.title(post) + '"')));
    }
}
