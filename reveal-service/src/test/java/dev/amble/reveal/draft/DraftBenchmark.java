package dev.amble.reveal.draft;

import dev.amble.common.draft.DraftReport;
import dev.amble.common.message.Request;
import java.lang.management.ManagementFactory;
import java.util.function.Function;

/** Prints the processor time of a whole draft of a list of 1 MB, cold and then warm. See docs/drafts.md. */
public final class DraftBenchmark {
    private static final String CARD =
            "<div class=card><a href=/post/{n}><img src=/{n}.jpg></a><h3><a href=/post/{n}>{title}</a></h3>"
                    + "<p class=meta><time>{date}</time> by <a href=/user/{n}>user{n}</a></p><span class=price>${price}</span>{text}</div>";

    private DraftBenchmark() {}

    public static void main(String[] arguments) {
        String detail = "<h1>{title}</h1><div class=body>{text}</div>";
        String cards = megabyte(CARD);
        Function<Request, String> small = Posts.site("<div>{rows}</div>", CARD, detail);
        for (int round = 1; round <= 2; round++) {
            measure("one list of 1 MB", request -> request.url().path().equals("/") ? cards : small.apply(request));
        }
    }

    private static String megabyte(String entry) {
        var page = new StringBuilder();
        for (int n = 9999; page.length() < 1 << 20; n = n == 1 ? 9999 : n - 1) page.append(Posts.fill(entry, n));
        return page.toString();
    }

    private static void measure(String name, Function<Request, String> site) {
        long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        DraftReport report = new Inquiries("https://example.com/", site).draft();
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before) / 1e9;
        System.out.printf(
                "%s: %.2f s, %d fields%n",
                name, seconds, report.records().get(0).size());
    }
}
