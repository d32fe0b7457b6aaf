package dev.amble.e2e.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Bodies just under and far over the limits, all at once, with the whole stack in one heap of 512 MB. */
class HeavyBodiesTest {
    private final List<Site> sites = new ArrayList<>();

    @AfterEach
    void closeSites() {
        sites.forEach(Site::close);
    }

    @Test
    void eachIsSavedOrRefusedAlone() throws IOException {
        String links = IntStream.range(0, 60_000)
                .mapToObj(n -> "<a href=/page/" + n + ">" + n + "</a>")
                .collect(joining());
        Response largest = gzipped(links, "<p>" + "한글 ".repeat(1500), 2000);
        List<String> taken = List.of(
                serving(largest), serving(largest), serving(largest), serving(gzipped("<p>Deep", "<div>", 200_000)));
        String bomb = serving(gzipped("<p>", " ".repeat(1 << 20), 200));
        String tooLong = serving(gzipped("<p>", "word ".repeat(1000), 6000));
        String tooManyTags = serving(gzipped("<p>", "<br>", 600_000));

        try (PrivateStack amble = PrivateStack.up()) {
            List<Object> command = new ArrayList<>(List.of("pages", "--limit", 2, bomb, tooLong, tooManyTags));
            command.addAll(taken);
            RunSummary run = amble.run(command.toArray());

            assertThat(column(amble, "url from history.items where run = ?", run.run()))
                    .containsAll(taken);
            String why = "reason from history.skipped where run = ? and url = ?";
            assertThat(column(amble, why, run.run(), bomb))
                    .singleElement()
                    .asString()
                    .contains("AMBLE_MAX_BODY_SIZE");
            assertThat(column(amble, why, run.run(), tooLong))
                    .singleElement()
                    .asString()
                    .contains("24 MB");
            assertThat(column(amble, why, run.run(), tooManyTags))
                    .singleElement()
                    .asString()
                    .contains("500,000");
        }
    }

    private String serving(Response page) {
        Site site = Site.start()
                .file("/robots.txt", Response.status(404))
                .file("/sitemap.xml", Response.status(404))
                .route("/", Tier.CRAWL, visit -> page)
                .otherwise(Tier.CRAWL, visit -> Response.html("<title>Light</title><p>" + visit.target()));
        sites.add(site);
        return site.url("/");
    }

    private static Response gzipped(String start, String piece, int times) throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(start.getBytes(UTF_8));
            byte[] bytes = piece.getBytes(UTF_8);
            for (int n = 0; n < times; n++) gzip.write(bytes);
        }
        return Response.of("text/html; charset=utf-8", packed.toByteArray()).with("Content-Encoding", "gzip");
    }

    private static List<String> column(PrivateStack amble, String select, Object... arguments) {
        return amble.sql()
                .sql("select " + select)
                .params(arguments)
                .query(String.class)
                .list();
    }
}
