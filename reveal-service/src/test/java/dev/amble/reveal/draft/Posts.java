package dev.amble.reveal.draft;

import dev.amble.common.message.Request;
import dev.amble.common.url.LinkKey;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sites of 25 posts, ten to a page, made from templates. */
final class Posts {
    static final int ALL = 25;

    private static final List<String> SUBJECTS =
            List.of("Plum jam", "겨울 강좌 모집", "Why the ferry is late", "Annual report");

    private Posts() {}

    static String title(int post) {
        return SUBJECTS.get(post % 4) + " " + (100 + post);
    }

    static LocalDate date(int post) {
        return LocalDate.of(2026, 3, 1).plusDays(2L * post);
    }

    static String fill(String template, int post) {
        return template.replace("{n}", String.valueOf(post))
                .replace("{title}", title(post))
                .replace("{date}", date(post).toString())
                .replace("{dmy}", DateTimeFormatter.ofPattern("dd/MM/yyyy").format(date(post)))
                .replace("{price}", String.format(Locale.ROOT, "%,d", 1000 + 1100 * post))
                .replace("{cents}", String.valueOf(1000 + 1100 * post))
                .replace(
                        "{text}",
                        "<p>Notes from day %d, when the weather held.</p><p>The end of %1$d.</p>".formatted(post));
    }

    static String page(int page, String entry, String separator) {
        return IntStream.iterate(ALL - 10 * (page - 1), n -> n > Math.max(0, ALL - 10 * page), n -> n - 1)
                .mapToObj(n -> fill(entry, n))
                .collect(Collectors.joining(separator));
    }

    /** Inside a menu, a tag cloud and a dated side list. */
    static String framed(String content) {
        String menu = IntStream.range(0, 14)
                .mapToObj("<li><a href=/menu/%d>Menu %1$d</a></li>"::formatted)
                .collect(Collectors.joining());
        String tags = IntStream.range(0, 30)
                .mapToObj("<a href=/tag/%d>tag %1$d</a> "::formatted)
                .collect(Collectors.joining());
        String latest = IntStream.range(0, 12)
                .mapToObj(
                        "<li><a href=/other/%d>Something that happened elsewhere %1$d</a> <i>2026-01-05</i></li>"
                                ::formatted)
                .collect(Collectors.joining());
        return "<!doctype html><title>Site</title><div id=top><ul>%s</ul></div><div class=left><p>%s</p><ul class=widget>%s</ul></div><div class=right>%s</div>"
                .formatted(menu, tags, latest, content);
    }

    static int number(Request request, String parameter, int absent) {
        return Integer.parseInt(LinkKey.parameters(request.linkKey()).getOrDefault(parameter, String.valueOf(absent)));
    }

    /** @param list holds {rows} */
    static Function<Request, String> site(String list, String entry, String detail) {
        return request -> {
            if (request.url().path().startsWith("/post/")) {
                return framed(fill(detail, Integer.parseInt(request.url().fileName())));
            }
            int page = number(request, "p", 1);
            String pager = IntStream.rangeClosed(1, 3)
                    .mapToObj(n -> (n == page ? "<b>%d</b>" : "<a href='/?p=%d'>%1$d</a>").formatted(n))
                    .collect(Collectors.joining(" "));
            return request.url().path().equals("/")
                    ? framed(list.replace("{rows}", page(page, entry, "")) + "<div>" + pager + "</div>")
                    : null;
        };
    }
}
