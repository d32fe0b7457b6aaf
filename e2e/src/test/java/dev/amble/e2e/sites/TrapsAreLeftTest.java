package dev.amble.e2e.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.trap.Trail;
import dev.amble.frontier.trap.TrapDetector;
import dev.amble.frontier.trap.TrapScores;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.page.PageReader;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Reveal's reading of pages and the frontier's judgement of them, joined without the ring, so that whole sites are quick. */
class TrapsAreLeftTest {
    private static final String ORIGIN = "https://site.example";
    private static final int ENDLESS = 1000;
    private static final YearMonth MONTH = YearMonth.of(2026, 5);
    private static final List<String> FACETS = List.of("red", "blue", "small", "large", "wool", "silk", "new", "sale");

    static Stream<Arguments> endlessLists() {
        return Stream.of(
                site("the same page again", "/?page=1", 5, at -> "<p>Hello" + link("?page=" + (number(at) + 1))),
                site(
                        "only its number",
                        "/list/page/1",
                        6,
                        at -> "<h1>Page %d</h1>No posts.".formatted(number(at))
                                + link("/list/page/" + (number(at) + 1))),
                site(
                        "a time stamp",
                        "/?offset=0",
                        5,
                        at -> "<p>Made at 2026-05-01T10:11:%02d in 0.0%d s, visit %d"
                                        .formatted(number(at) % 60, 100 + number(at), 7000 + number(at))
                                + link("?offset=" + (number(at) + 20))),
                site("a cycle", "/?page=0", 12, at -> word(number(at) % 7) + link("?page=" + (number(at) + 1))),
                site(
                        "the last page again",
                        "/?page=1",
                        8,
                        at -> link("/post?id=%d&page=%d".formatted(Math.min(3, number(at)), number(at)))
                                + link("?page=" + (number(at) + 1))),
                site(
                        "a row of page numbers",
                        "/?page=1",
                        12,
                        at -> each(1, 6, n -> "<a href=?page=%d>%1$d</a>".formatted(number(at) + n))),
                site("ids", "/n/1", 8, at -> link("/n/" + (number(at) + 1))),
                site(
                        "ids with numbered titles",
                        "/n/1",
                        29,
                        at -> "<h1>No. %d</h1>".formatted(number(at)) + link("/n/" + (number(at) + 1))));
    }

    static Stream<Arguments> otherTraps() {
        return Stream.of(
                site("months in the path", "/cal/2026/05", 11, at -> month(at, "/cal/%d/%02d", "")),
                site("months in the query", "/cal?y=2026&m=5", 11, at -> month(at, "/cal?y=%d&m=%d", "")),
                site("days", "/day/2026-05-30", 11, at -> {
                    LocalDate day = LocalDate.parse(at.substring("/day/".length()));
                    return day.getDayOfWeek() + " " + day.getDayOfMonth() + " " + day.getMonth() + ": nothing"
                            + link("/post/new?on=" + day) + link("/day/" + day.plusDays(1))
                            + link("/day/" + day.minusDays(1));
                }),
                site(
                        "months with a link for each day",
                        "/cal/2026/05",
                        70,
                        at -> at.length() > "/cal/2026/05".length()
                                ? "No events"
                                : month(at, "/cal/%d/%02d", at + "/")),
                site("a growing path", "/", 8, at -> link(word(at.length()) + "/")),
                site("one page at every path", "/", 11, at -> "Welcome" + each(0, 10, n -> link(word(n) + "/"))),
                site("a growing query", "/?a=1", 8, at -> link(at + "&p" + at.length() + "=1")),
                site(
                        "a session in the query",
                        "/a?k=00000000a1",
                        25,
                        at -> at.substring(1, 2)
                                + each(0, 3, n -> link("/%c?k=%08xf0".formatted('a' + n, at.hashCode())))),
                site(
                        "a session in the path",
                        "/00000000a1/a",
                        25,
                        at -> at.substring(at.length() - 1)
                                + each(0, 3, n -> link("/%08xf0/%c".formatted(at.hashCode(), 'a' + n)))),
                site(
                        "filters in any order",
                        "/shop?",
                        30,
                        at -> each(
                                0,
                                FACETS.size(),
                                n -> at.contains(FACETS.get(n))
                                        ? ""
                                        : "<p>" + word(n) + link(at + "&" + FACETS.get(n) + "=on"))));
    }

    static Stream<Arguments> honestSites() {
        return Stream.of(
                site("a long list", "/?page=1", 200, at -> link("/post/" + number(at) * 5) + upTo(100, at, "?page=")),
                site(
                        "a list of numbered titles",
                        "/?page=1",
                        100,
                        at -> each(0, 10, n -> "<li>Item " + (number(at) * 10 + n)) + upTo(100, at, "?page=")),
                site("a number a day", "/rate/2026-03-01", 12, at -> {
                    LocalDate day = LocalDate.parse(at.substring("/rate/".length()));
                    return "One dollar buys " + (1300 + 7 * day.getDayOfMonth()) + " won"
                            + (day.getDayOfMonth() < 12 ? link("/rate/" + day.plusDays(1)) : "");
                }),
                site("a book", "/chapter/1", 100, at -> word(number(at)) + upTo(100, at, "/chapter/")),
                site("a comic", "/1", 100, at -> "<img src=/strips/%d.png>".formatted(number(at)) + upTo(100, at, "/")),
                site(
                        "numbered pages",
                        "/p/1",
                        25,
                        at -> "<title>Page %d</title>".formatted(number(at)) + upTo(25, at, "/p/")),
                site(
                        "tables of numbers",
                        "/draw?no=1",
                        100,
                        at -> each(
                                        1,
                                        9,
                                        n -> "<b>%d</b>"
                                                .formatted(new SplittableRandom(number(at) * 10L + n).nextInt(45)))
                                + upTo(100, at, "?no=")),
                site(
                        "a tree of like pages",
                        "/p/1",
                        255,
                        at -> "<title>%d</title>".formatted(number(at))
                                + (number(at) < 128
                                        ? link("/p/" + 2 * number(at)) + link("/p/" + (2 * number(at) + 1))
                                        : "")),
                site(
                        "folders of one form",
                        "/",
                        1 + 3 + 9 + 27,
                        at -> at.replace('/', ' ') + (at.length() < 7 ? link("a/") + link("b/") + link("c/") : "")),
                site("an archive with a gap", "/cal/2026/05", 60, at -> {
                    long age = monthIn(at).until(MONTH, ChronoUnit.MONTHS);
                    boolean posts = age >= 0 && age < 60 && (age < 20 || age > 29);
                    return month(at, "/cal/%d/%02d", "") + (posts ? word((int) age) : "");
                }),
                site(
                        "copies of a manual",
                        "/",
                        1 + 6 * 6,
                        at -> at.equals("/")
                                ? each(1, 7, n -> link("/v" + n + "/"))
                                : word(at.length())
                                        + (at.length() < 14 ? link((char) ('a' + at.length()) + "/") : "")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"endlessLists", "otherTraps"})
    void aTrapIsLeftSoon(String name, String seed, int mostPages, UnaryOperator<String> site) {
        assertThat(crawl(seed, site).stream().filter(at -> !at.startsWith("/post")))
                .hasSizeLessThanOrEqualTo(mostPages);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("honestSites")
    void anHonestSiteIsCrawledWhole(String name, String seed, int pages, UnaryOperator<String> site) {
        assertThat(crawl(seed, site).size()).isBetween(pages, pages + 30);
    }

    private record Link(WebUrl url, Trail trail) {}

    private static List<String> crawl(String seed, UnaryOperator<String> site) {
        var scores = new TrapScores();
        Set<UUID> seen = new HashSet<>();
        Set<String> read = new LinkedHashSet<>();
        Deque<Link> backlog = new ArrayDeque<>(List.of(new Link(WebUrl.of(ORIGIN + seed), null)));
        while (!backlog.isEmpty() && read.size() < ENDLESS) {
            Link link = backlog.remove();
            Trail trail = link.trail();
            String at = link.url().toString().substring(ORIGIN.length());
            if ((trail != null && scores.isTrap(trail)) || !read.add(at)) continue;
            String html = at.startsWith("/post") ? "A post" : site.apply(at);
            Finding.Page page =
                    PageReader.read(Html.parse(new Text(html, UTF_8), link.url()), trail != null && trail.judged());
            var detector = new TrapDetector(link.url(), page, trail);
            Set<UUID> newKeys =
                    detector.contentKeys().stream().filter(seen::add).collect(Collectors.toSet());
            int pagesWithoutNews = detector.score(newKeys, scores);
            for (WebUrl url : page.links()) {
                backlog.add(
                        new Link(url, detector.trailTo(url, pagesWithoutNews).orElse(null)));
            }
        }
        return List.copyOf(read);
    }

    private static Arguments site(String name, String seed, int pages, UnaryOperator<String> html) {
        return Arguments.of(name, seed, pages, html);
    }

    private static String month(String at, String format, String days) {
        YearMonth month = monthIn(at);
        return "<h1>%s %d</h1><table><tr>".formatted(month.getMonth(), month.getYear())
                + each(
                        1,
                        month.lengthOfMonth() + 1,
                        day -> days.isEmpty() ? "<td>" + day : "<td><a href=%s%02d>%2$d</a>".formatted(days, day))
                + "</table>"
                + Stream.of(month.minusMonths(1), month.plusMonths(1))
                        .map(other -> link(format.formatted(other.getYear(), other.getMonthValue())))
                        .collect(Collectors.joining());
    }

    private static YearMonth monthIn(String at) {
        String[] numbers = at.replaceFirst("\\D+", "").split("\\D+", -1);
        return YearMonth.of(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }

    private static String upTo(int last, String at, String prefix) {
        return number(at) < last ? link(prefix + (number(at) + 1)) : "";
    }

    private static String each(int from, int until, IntFunction<String> markup) {
        return IntStream.range(from, until).mapToObj(markup).collect(Collectors.joining());
    }

    private static String link(String href) {
        return "<a href='" + href + "'>link</a>";
    }

    private static String word(int n) {
        return "word" + (char) ('a' + n % 26) + (char) ('a' + n / 26 % 26);
    }

    private static int number(String at) {
        return Integer.parseInt(at.replaceAll("\\D", ""));
    }
}
