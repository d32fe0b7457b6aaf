package dev.amble.e2e.manners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Scratch;
import dev.amble.e2e.harness.Site;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SessionsStayHomeTest {
    private final Installation amble = Installation.shared();

    @Test
    void cookiesAreRefreshedAndNeitherTheyNorHeadersFollowARedirectElsewhere() {
        try (Site other = Site.start().picture("/a.jpg", 1, 1200, 800);
                Site site = Site.start()
                        .route(
                                "/",
                                Tier.CRAWL,
                                visit -> Response.html("<img src=/a.jpg>").with("Set-Cookie", "sid=second"))
                        .file("/a.jpg", Response.redirect(other.url("/a.jpg")))) {
            Path cookies = Scratch.write(
                    amble.folder().resolve("home-cookies.txt"), site.host() + "\tFALSE\t/\tFALSE\t0\tsid\tfirst\n");

            RunSummary run =
                    amble.run("images", site.url("/"), "--limit", 1, "--cookies", cookies, "--header", "X-Key: secret");

            assertThat(run.saved()).isEqualTo(1);
            assertThat(site.visits())
                    .map(visit -> String.join("|", visit.target(), visit.header("Cookie"), visit.header("X-Key")))
                    .containsExactly("/robots.txt||", "/|sid=first|secret", "/a.jpg|sid=second|secret");
            assertThat(other.visits()).allSatisfy(visit -> {
                assertThat(visit.header("Cookie") + visit.header("X-Key")).isEmpty();
                assertThat(visit.header("User-Agent")).matches("Amble/\\d.*");
            });
        }
    }

    @Test
    void robotsTxtOnAnotherHostRulesTheOriginThatAsked() {
        try (Site other =
                        Site.start().file("/rules", Response.of("text/plain", "User-agent: amble\nDisallow: /page/1"));
                Site site = Site.start().pages(3).file("/robots.txt", Response.redirect(other.url("/rules")))) {
            RunSummary run =
                    amble.run("pages", site.url("/"), "--depth", 1, "--user-agent", "Other/1", "--multiplier", 0.5);

            assertThat(site.requested()).containsExactly("/robots.txt", "/", "/page/2");
            assertThat(other.requested()).containsExactly("/rules");
            assertThat(run.requests()).isEqualTo(4);
        }
    }
}
