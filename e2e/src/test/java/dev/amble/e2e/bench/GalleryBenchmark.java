package dev.amble.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.message.Finding;
import dev.amble.common.url.WebUrl;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.PrivateStack;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seconds for each image, for Amble and for the naive policies, at the same count and resolution. */
class GalleryBenchmark {
    private static final int LIMIT = 30;

    @Test
    void againstTheNaivePolicies(@TempDir Path bodies) throws IOException {
        try (PrivateStack amble = PrivateStack.asShipped("");
                var naive = new NaiveCollector(bodies);
                Site warmUp = Galleries.withDetailPages(true);
                Site linked = Site.start().gallery(LIMIT);
                Site detailed = Galleries.withDetailPages(false);
                Site feed = Galleries.withDetailPages(true)) {
            amble.run("images", warmUp.url("/"), "--limit", 10);
            naive.collect(WebUrl.of(warmUp.url("/")), 2);
            String given = System.getProperty(
                    "galleries", String.join(",", linked.url("/"), detailed.url("/"), feed.url("/")));
            System.out.printf("%-60s %8s %8s %6s%n", "seconds for each image", "naive", "amble", "gain");
            for (String gallery : given.split("[,\\s]+")) {
                compare(amble, naive, gallery);
            }
        }
    }

    private static void compare(Installation amble, NaiveCollector naive, String gallery) {
        RunSummary run = amble.run("images", gallery, "--limit", LIMIT, "--jitter", 0);
        List<String> sizes = amble.sql()
                .sql("select width || 'x' || height from history.items where run = ?")
                .param(run.run())
                .query(String.class)
                .list();

        long start = System.nanoTime();
        List<Finding.Picture> pictures = naive.collect(WebUrl.of(gallery), LIMIT);
        double naiveSeconds = (System.nanoTime() - start) / 1e9;

        assertThat(pictures)
                .as(gallery)
                .map(picture -> picture.width() + "x" + picture.height())
                .hasSize(LIMIT)
                .containsExactlyInAnyOrderElementsOf(sizes);
        System.out.printf(
                "%-60s %8.3f %8.3f %5.0f%%%n",
                gallery, naiveSeconds / LIMIT, run.seconds() / LIMIT, 100 * (1 - run.seconds() / naiveSeconds));
    }
}
