package dev.amble.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Originals whose addresses are given out only when their thumbnails are clicked. */
class ClicksTest {
    private static final int PICTURES = 4;
    private static final String VIEWER = """
            <dialog id=box></dialog><script>
            for (const tile of document.images) tile.onclick = async () => {
              const url = await (await fetch('/open', {method: 'POST', body: tile.id})).text();
              box.innerHTML = `<img src="${url}">`;
              box.showModal();
            };
            </script>""";

    @Test
    void eachPictureIsClickedOnceOnOnePageLoad() {
        Machine.program("chromium");
        Installation amble = Installation.shared();
        try (Site site = Site.start()) {
            var page = new StringBuilder("<!doctype html><title>Lightbox</title><main>");
            for (int n = 1; n <= PICTURES; n++) {
                page.append("<img id=%d src=/tiles/photo%1$d.jpg style=cursor:pointer>".formatted(n));
                site.picture("/tiles/photo" + n + ".jpg", n, 300, 200).picture(secret(n), n, 1200, 800);
            }
            site.page("/", page + "</main>" + VIEWER)
                    .route(
                            "/open",
                            Tier.DETAIL,
                            visit -> Response.of("text/plain", secret(Integer.parseInt(visit.body()))));

            RunSummary run = amble.run("images", site.url("/"), "--multiplier", 0.5);

            assertThat(amble.sql()
                            .sql("select width from history.items where run = ?")
                            .param(run.run())
                            .query(Integer.class)
                            .list())
                    .as("%s", run)
                    .hasSize(PICTURES)
                    .containsOnly(1200);
            assertThat(site.visits())
                    .filteredOn(visit -> visit.target().equals("/open"))
                    .extracting(Visit::body)
                    .containsExactlyInAnyOrder("1", "2", "3", "4");
            assertThat(site.requested()).containsOnlyOnce("/");
            site.assertSpaced(0.5);
        }
    }

    private static String secret(int picture) {
        return "/view/" + UUID.nameUUIDFromBytes(new byte[] {(byte) picture});
    }
}
