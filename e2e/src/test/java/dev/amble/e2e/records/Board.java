package dev.amble.e2e.records;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Korean notice board under one old pinned post, newest first, with no validators. */
final class Board implements AutoCloseable {
    private static final ZonedDateTime FIRST_POST =
            ZonedDateTime.now(ZoneId.of("Asia/Seoul")).minusDays(60);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("yyyy. M. d. a h:mm", Locale.KOREAN);

    enum Layout {
        NORMAL,
        /** As many rows as ever, but a promotion with a digit in it stands where the price was. */
        MOVED,
        ROWS_RENAMED,
        /** Past the first page, an apology that is sent with 200. */
        BUSY
    }

    final Site site = Site.start();
    volatile int posts;
    volatile Layout layout = Layout.NORMAL;

    Board(int posts, int perPage) {
        this.posts = posts;
        site.route("/notices", Tier.CRAWL, visit -> Response.html(listing(number(visit), perPage)));
        site.route("/view", Tier.DETAIL, visit -> Response.html(post(number(visit))));
    }

    /** A job that reads each post's own page. */
    Path job(String name, String more) {
        return Scratch.write(
                Installation.shared().folder().resolve(name + ".yaml"),
                """
                name: %s
                seeds: [%s]
                zone: Asia/Seoul
                multiplier: 0.5
                list: {item: tr.post, link: a@href, date: td.date, next: a.next@href}
                fields:
                  title: {select: h1, required: true}
                  price: {select: .price, type: integer, min: 0, required: true}
                """.formatted(name, site.url("/notices")) + more);
    }

    long requests(String path) {
        return site.requested().stream()
                .filter(target -> target.startsWith(path))
                .count();
    }

    private static int number(Visit visit) {
        return Integer.parseInt(
                requireNonNullElse(visit.uri().getQuery(), "page=1").replaceAll("\\D", ""));
    }

    private String listing(int page, int perPage) {
        if (layout == Layout.BUSY && page > 1) return "<h1>잠시 후 다시 시도해 주세요</h1>";
        int newest = posts - (page - 1) * perPage;
        IntStream shown = IntStream.iterate(newest, n -> n > Math.max(0, newest - perPage), n -> n - 1);
        String rows =
                IntStream.concat(IntStream.of(1), shown).mapToObj(this::row).collect(Collectors.joining());
        String next = newest > perPage ? "<a class=next href='?page=" + (page + 1) + "'>다음</a>" : "";
        return "<table class=board>" + rows + "</table>" + next;
    }

    private String row(int n) {
        return "<tr class=%s><td class=title><a href='/view?no=%d'>공지 %2$d</a><td class=date>%s<td class=views>1.2만"
                .formatted(layout == Layout.ROWS_RENAMED ? "entry" : "post", n, DATE.format(FIRST_POST.plusHours(n)));
    }

    private String post(int n) {
        return "<h1>공지 " + n + "</h1><p class=price>" + (layout == Layout.MOVED ? "오늘만 1+1 행사" : n + ",000원");
    }

    @Override
    public void close() {
        site.close();
    }
}
