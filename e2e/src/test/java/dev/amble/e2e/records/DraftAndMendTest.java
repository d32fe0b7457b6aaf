package dev.amble.e2e.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.job.Inquiry;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DraftAndMendTest {
    private final Installation amble = Installation.shared();

    @Test
    void aDraftedJobAlertsWhenAnOptionalFieldIsRenamedAndIsMended() {
        var theme = new AtomicReference<>("author");
        try (Site site = Site.start()) {
            String rows = IntStream.of(6, 5, 4, 3, 2, 1)
                    .mapToObj("<li><a href=/post?no=%d>Notice number %1$d</a> <i>2026-03-0%1$d</i>"::formatted)
                    .collect(Collectors.joining());
            site.page("/", "<ul>" + rows + "</ul>")
                    .route(
                            "/post",
                            Tier.DETAIL,
                            visit -> Response.html("<h1>Notice number %s</h1><p class=%s>user%1$s"
                                    .formatted(visit.uri().getQuery().substring(3), theme.get())));
            String name = "drafted-" + site.host();
            Path job = amble.folder().resolve(name + ".yaml");

            Child.Result draft = amble.amble("draft", site.url("/"), "--name", name, "--out", job)
                    .succeeded();
            int requests = site.requested().size();
            Scratch.write(job, Scratch.read(job).replace(".author, required: true", ".author"));
            RunSummary first = Examples.run(job);
            theme.set("person");
            RunSummary changed = amble.run("run", job, "--full", "--multiplier", 0.5);
            Child.Result mend = amble.amble("mend", job, "--write").succeeded();
            RunSummary mended = Examples.run(job);

            assertThat(draft.out()).contains("Notice number 6", "user6");
            assertThat(requests).isLessThanOrEqualTo(Inquiry.MOST_REQUESTS);
            assertThat(List.of(first, changed, mended))
                    .map(RunSummary::status)
                    .containsExactly(RunSummary.Status.COMPLETE, RunSummary.Status.ALERTED, RunSummary.Status.COMPLETE);
            assertThat(changed.alerts().toString()).contains("author has a value in 0 of the last 6", "amble mend");
            assertThat(mend.out()).contains(".author -> .person");
            assertThat(Examples.records(name, "items")).hasSize(6).allMatch(record -> record.hasNonNull("author"));
        }
    }

    @Test
    void aPageForMembersSaysHowToSignIn() {
        try (Site site = Site.start().file("/", Response.status(401))) {
            DraftReport report = amble.api().post("/api/drafts", site.url("/")).as(DraftReport.class);

            assertThat(report.problem()).contains("401", "--cookies");
        }
    }
}
