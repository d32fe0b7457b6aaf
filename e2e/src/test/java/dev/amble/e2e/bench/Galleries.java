package dev.amble.e2e.bench;

import dev.amble.e2e.harness.Site;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Galleries for the benchmark to use when it is given none. */
final class Galleries {
    private static final int PICTURES = 40;
    private static final String FEED = """
            <main id=feed></main><script>
            let batch = 0, busy = false;
            async function more() {
              if (busy || innerHeight + scrollY < document.body.scrollHeight - 400) return;
              busy = true;
              const tiles = await (await fetch('/batch/' + batch++)).text();
              feed.insertAdjacentHTML('beforeend', '<section style="height:1500px">' + tiles + '</section>');
              busy = false;
            }
            addEventListener('scroll', more); more();
            </script>""";

    private Galleries() {}

    /** Thumbnails with a page behind each, on the plain page or in an endless feed. */
    static Site withDetailPages(boolean scripted) {
        Site site = Site.start().page("/", scripted ? FEED : tiles(0, PICTURES));
        for (int n = 0; n < PICTURES; n++) {
            site.picture("/mini/p" + n + "x.jpg", n, 240, 160)
                    .detail("/view/" + n, "<img src=/vault/p" + n + "x.jpg>")
                    .picture("/vault/p" + n + "x.jpg", n, 1200, 800)
                    .detail("/batch/" + n, tiles(20 * n, 20 * n + 20));
        }
        return site;
    }

    private static String tiles(int from, int until) {
        return IntStream.range(from, until)
                .mapToObj("<a href=/view/%1$d><img width=240 height=160 src=/mini/p%1$dx.jpg></a>"::formatted)
                .collect(Collectors.joining());
    }
}
