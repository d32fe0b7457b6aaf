package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ImageJobTest {
    @Test
    void aNamedJobDoesNotDownloadWhatItHas() {
        try (Site site = Site.start().gallery(3)) {
            site.route("/gallery", Tier.CRAWL, visit -> Response.redirect("/"));
            Path job = Examples.copy("images", "image-job", site);

            RunSummary first = Examples.run(job);
            site.gallery(4);
            RunSummary second = Examples.run(job);

            assertThat(List.of(first.saved(), second.saved())).containsExactly(3L, 1L);
            assertThat(site.requested())
                    .filteredOn(target -> target.startsWith("/originals/"))
                    .hasSize(4);
            assertThat(Scratch.filesIn(job.resolveSibling("gallery").resolve(site.host())))
                    .map(file -> file.getFileName().toString())
                    .hasSize(4)
                    .allMatch(name -> name.endsWith("-1200x800.jpg"));
        }
    }
}
