package dev.amble.e2e.sites;

import static dev.amble.e2e.harness.Response.html;
import static dev.amble.e2e.sites.Awkward.inTurn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Pictures;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class AwkwardImagesTest {
    private static final AtomicInteger SUBJECTS = new AtomicInteger(500);

    @Test
    void failuresAreTriedAgainAndRobotsTagsObeyed() {
        try (var web = new Awkward()) {
            Response whole = photo();
            Site broken = web.site("/")
                    .page("/", "<img src=/cut.jpg><img src=/page.jpg><img src=/empty.jpg>")
                    .route(
                            "/cut.jpg",
                            Tier.FILE,
                            inTurn(Response.of("image/jpeg", Arrays.copyOf(whole.body(), 3000)), whole))
                    .route("/page.jpg", Tier.FILE, inTurn(html("<p>One moment"), photo()))
                    .file("/empty.jpg", Response.of("image/jpeg", new byte[0]));
            Site error = web.site("/")
                    .page("/", "<h1>404 Not Found</h1><img src=/cat.jpg>")
                    .file("/cat.jpg", photo());
            Site stub = web.site("/")
                    .page("/", Awkward.refresh("0;url=/real") + "<img src=/splash.jpg>")
                    .page("/real", "<img src=/real.jpg>")
                    .file("/real.jpg", photo());
            Site closed = web.site("/").page("/", "<meta name=robots content=NoImageIndex><img src=/a.jpg>");
            Site tagged = web.site("/")
                    .page("/", "<img src=/a.jpg><img src=/b.jpg><a href=/view/c><img src=/small/c.jpg></a>")
                    .file("/a.jpg", photo().with("X-Robots-Tag", "noimageindex"))
                    .file("/b.jpg", photo().with("X-Robots-Tag", "otherbot: noindex, noimageindex"))
                    .picture("/small/c.jpg", 1, 300, 200)
                    .detail("/view/c", "<meta name=amble content=noimageindex><img src=/large/c.jpg>");
            Site nofollow = web.site("/")
                    .page("/", "<meta name=robots content=nofollow><img src=/a.jpg><a rel=next href=/2>Next</a>")
                    .file("/a.jpg", photo());
            Site guarded = web.elsewhere();
            for (String path : List.of("/page.jpg", "/own.jpg", "/usual.jpg")) {
                Response photo = photo();
                guarded.route(
                        path,
                        Tier.FILE,
                        visit -> visit.headers().containsKey("Referer") ? Response.status(403) : photo);
            }
            web.site("/")
                    .page(
                            "/",
                            "<meta name=referrer content=no-referrer><img src=%s>".formatted(guarded.url("/page.jpg")));
            web.site("/")
                    .page(
                            "/",
                            "<img src=%s referrerpolicy=no-referrer><img src=%s>"
                                    .formatted(guarded.url("/own.jpg"), guarded.url("/usual.jpg")));
            Response only = photo();
            Site echo = web.site("/?page=1")
                    .file("/a.jpg", only)
                    .route(
                            "/",
                            Tier.CRAWL,
                            visit -> html("<img src=/a.jpg?t=%d><a rel=next href=/?page=%1$d>Next</a>"
                                    .formatted(Awkward.page(visit) + 1)));

            web.crawl("images", "--render", "never");

            assertThat(web.saved(broken)).containsExactlyInAnyOrder("/cut.jpg", "/page.jpg");
            assertThat(web.skipped(broken)).containsExactly("/empty.jpg damaged!");
            assertThat(web.skipped(error)).containsExactly("/ missing!");
            assertThat(error.requested()).doesNotContain("/cat.jpg");
            assertThat(stub.requested()).contains("/real.jpg").doesNotContain("/splash.jpg");
            assertThat(web.skipped(closed)).containsExactly("/ robots");
            assertThat(web.saved(tagged)).containsExactly("/b.jpg");
            assertThat(web.skipped(tagged)).containsExactlyInAnyOrder("/a.jpg robots", "/small/c.jpg robots");
            assertThat(nofollow.requested()).contains("/a.jpg").doesNotContain("/2");
            assertThat(web.saved(guarded)).containsExactlyInAnyOrder("/page.jpg", "/own.jpg");
            assertThat(web.saved(echo)).hasSize(1);
            assertThat(echo.requested()).hasSizeLessThan(20);
        }
    }

    @Test
    void anOwnerMayPassTheTagsOverAndRetryAsksAgain() {
        try (var web = new Awkward()) {
            Site site = web.site("/")
                    .page("/", "<meta name=robots content=none><img src=/a.jpg>")
                    .file("/a.jpg", html("<p>One moment"));
            RunSummary run = web.crawl("images", "--render", "never", "--ignore-robots-tags");
            assertThat(web.skipped(site)).containsExactly("/a.jpg damaged!");

            site.file("/a.jpg", photo());

            assertThat(Installation.shared().run("retry", run.run()).saved()).isEqualTo(1);
        }
    }

    private static Response photo() {
        return Response.of("image/jpeg", Pictures.jpeg(SUBJECTS.incrementAndGet(), 1200, 800));
    }
}
