package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Child;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AmbleOnlyReadsTest {
    private static final String MENU = "<a href=/logout>Log out</a> <a href=/admin/>Manage</a> <a href=/>Home</a>";

    @Test
    void aSignedInRunLeavesWhatActsAndPausesWhenItsSessionEnds(@TempDir Path folder) throws IOException {
        Installation amble = Installation.shared();
        var signedIn = new AtomicBoolean();
        try (Site site = Site.start()) {
            site.page("/", MENU + "<a href=/post>My post</a> <a href=/go>Leave</a>")
                    .route("/go", Tier.CRAWL, visit -> Response.redirect("/posts/5/delete"))
                    .route(
                            "/post",
                            Tier.CRAWL,
                            visit -> Response.html(
                                    signedIn.get()
                                            ? MENU + "<p>Hello. <a href=/posts/5/like>Like</a>"
                                            : "<script>alert('Please log in.'); location.replace('/login')</script>"))
                    .page("/login", "<form><input type=password></form><p>" + "The rules of the board. ".repeat(40))
                    .page("/posts/5/like", "<p>Liked.");
            Path cookies =
                    Files.writeString(folder.resolve("cookies.txt"), site.host() + "\tFALSE\t/\tFALSE\t0\tid\t1\n");

            Child.Result stopped = amble.amble(
                    "pages",
                    site.url("/"),
                    "--cookies",
                    cookies,
                    "--allow-action",
                    "/like$",
                    "--multiplier",
                    0.5,
                    "--json");
            String run = stopped.summary().run();
            signedIn.set(true);
            amble.amble("resume", run, "--cookies", cookies).succeeded();
            RunSummary done = amble.awaitVerdict(run);

            assertThat(stopped.toString())
                    .containsOnlyOnce("Note: this run is signed in")
                    .contains("Go on with `amble resume " + run + " --cookies FILE");
            assertThat(site.requested()).doesNotContain("/logout", "/admin/", "/posts/5/delete");
            assertThat(done.status()).isEqualTo(RunSummary.Status.COMPLETE);
            assertThat(done.saved()).isEqualTo(3);
            assertThat(done.skipped()).isZero();
            assertThat(done.leftOut()).isEqualTo(Map.of("link.acts", 3L));
            assertThat(amble.api().get("/api/runs/" + run + "/left-out").text()).contains("/posts/5/delete");
            assertThat(amble.api().get("/runs/" + run).text()).contains("Left out", "it is in an admin area");
        }
    }
}
