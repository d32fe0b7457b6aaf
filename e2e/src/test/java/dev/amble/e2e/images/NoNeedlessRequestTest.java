package dev.amble.e2e.images;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Site;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NoNeedlessRequestTest {
    private final Installation amble = Installation.shared();

    private RunSummary images(String url, Object... flags) {
        return amble.run(Stream.concat(Stream.of("images", url, "--multiplier", 0.5), Stream.of(flags))
                .toArray());
    }

    private static String tiles(Site site, int from, int until) {
        var html = new StringBuilder();
        for (int n = from; n < until; n++) {
            String name = "shot" + (char) ('a' + n) + n * 7919;
            html.append("<a href=/view/%s><img src=/mini/%1$s_q.jpg></a>".formatted(name));
            site.picture("/mini/" + name + "_q.jpg", n, 240, 160)
                    .detail("/view/" + name, "<img src=/vault/" + name + ".jpg>")
                    .picture("/vault/" + name + ".jpg", n, 1200, 800);
        }
        return html.toString();
    }

    @Test
    void twoDetailPagesTeachARuleThatTheNextRunStillKnows() {
        try (Site site = Site.start()) {
            site.page("/first", tiles(site, 0, 14)).page("/second", tiles(site, 14, 20));

            assertThat(images(site.url("/first"), "--limit", 14).saved()).isEqualTo(14);
            long pagesThatTaught = site.requested().stream()
                    .filter(path -> path.startsWith("/view/"))
                    .count();
            assertThat(images(site.url("/second"), "--limit", 6).saved()).isEqualTo(6);

            assertThat(pagesThatTaught).isLessThan(14);
            assertThat(site.requested())
                    .filteredOn(path -> path.startsWith("/view/"))
                    .hasSize((int) pagesThatTaught);
            assertThat(site.requested())
                    .filteredOn(path -> path.startsWith("/mini/"))
                    .hasSize(1);
        }
    }

    @Test
    void theNextPageIsAskedForOnlyWhenTheLimitNeedsIt() {
        try (Site site = Site.start()) {
            for (int page = 1; page <= 4; page++) {
                site.page(
                        "/list/" + page,
                        "<img src=/%d-a.jpg><img src=/%1$d-b.jpg><a rel=next href=/list/%d>Next</a>"
                                .formatted(page, page + 1));
                site.picture("/" + page + "-a.jpg", page, 1200, 800)
                        .picture("/" + page + "-b.jpg", page + 10, 1200, 800);
            }

            assertThat(images(site.url("/list/1"), "--limit", 3).saved()).isEqualTo(3);

            assertThat(site.requested())
                    .containsExactlyInAnyOrder("/robots.txt", "/list/1", "/1-a.jpg", "/1-b.jpg", "/list/2", "/2-a.jpg");
        }
    }

    @Test
    void aNamedJobDoesNotDownloadWhatItHas() {
        try (Site site = Site.start().gallery(3)) {
            images(site.url("/"), "--name", "kept-" + site.host());
            site.gallery(4);

            RunSummary second = images(site.url("/"), "--name", "kept-" + site.host());

            assertThat(List.of(second.saved(), second.unchanged())).containsExactly(1L, 3L);
            assertThat(site.requested())
                    .filteredOn(path -> path.endsWith(".jpg"))
                    .hasSize(4)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void albumsWhosePicturesAreAllTooSmallAlert() {
        try (Site site = Site.start()) {
            site.page("/", "<main><a href=/albums/spring/><img src=/cover.jpg></a></main>")
                    .picture("/cover.jpg", 0, 240, 160)
                    .detail("/albums/spring/", "<main>" + tiles(site, 0, 6) + "</main>");

            assertThat(images(site.url("/"), "--min-px", 5000).status()).isEqualTo(RunSummary.Status.ALERTED);
        }
    }

    @Test
    void albumsAreEnteredFromTheirCoversAndFromPlainLinks() {
        try (Site site = Site.start()) {
            site.page("/", "<main><ul><li><a href=/albums/>Our albums of the year</a></ul></main>")
                    .page("/albums/", "<main><a href=/albums/spring/><img src=/cover.jpg></a></main>")
                    .picture("/cover.jpg", 0, 240, 160)
                    .detail("/albums/spring/", "<main>" + tiles(site, 0, 6) + "</main>");

            assertThat(images(site.url("/")).saved()).isEqualTo(6);

            assertThat(site.requested()).doesNotHaveDuplicates();
        }
    }
}
