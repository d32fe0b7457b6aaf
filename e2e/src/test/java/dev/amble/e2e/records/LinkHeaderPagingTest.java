package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import org.junit.jupiter.api.Test;

class LinkHeaderPagingTest {
    private static final String JOB = """
            name: link-header
            seeds: [%s]
            pace: {multiplier: 0.5}
            list: {item: li, next: auto}
            fields: {title: {select: b}}
            """;

    @Test
    void aListGoesOnWhereItsLinkHeaderSays() {
        try (Site site = Site.start()
                .route("/", Tier.CRAWL, visit -> list("A", "B").with("Link", "</later>; rel=\"next\""))
                .route("/later", Tier.CRAWL, visit -> list("C", "D").with("Link", "</>; rel=\"prev\""))) {
            Installation amble = Installation.shared();
            String id = amble.api()
                    .post("/api/runs", JOB.formatted(site.url("/")))
                    .as(RunSummary.class)
                    .run();

            RunSummary run = amble.awaitVerdict(id);

            assertThat(run.status()).as("%s", run).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(run.saved()).isEqualTo(4);
            assertThat(site.requested()).containsExactly("/robots.txt", "/", "/later");
        }
    }

    private static Response list(String first, String second) {
        return Response.html("<ul><li><b>%s</b><li><b>%s</b></ul>".formatted(first, second));
    }
}
