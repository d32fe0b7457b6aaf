package dev.amble.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.amble.common.api.RunSummary;
import dev.amble.common.job.Tier;
import dev.amble.e2e.harness.Installation;
import dev.amble.e2e.harness.Machine;
import dev.amble.e2e.harness.Response;
import dev.amble.e2e.harness.Site;
import dev.amble.e2e.harness.Visit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each driver collects from an endless feed that drops its rows, and stops when it has candidates enough. */
class ScrollDriversTest {
    private static final int LIMIT = 3;
    private static final int BATCH = 10;
    private static final String FEED = """
            <!doctype html><title>Feed</title><main id=list></main><script>
            let next = 0, busy = false, wheeled = false;
            onwheel = () => wheeled = true;
            onscroll = async () => {
              if (busy || innerHeight + scrollY < document.body.scrollHeight - 300) return;
              busy = true;
              const row = await (await fetch(`/batch?wheeled=${wheeled}&n=${next++}`)).text();
              list.insertAdjacentHTML('beforeend', `<section style="height:1500px">${row}</section>`);
              list.children[list.children.length - 3]?.replaceChildren();
              busy = false;
            };
            onscroll();
            </script>""";

    private final Installation amble = Installation.shared();

    @BeforeAll
    static void needsChromium() {
        Machine.program("chromium");
    }

    @Test
    void theWheelScrolls() {
        assertThat(collect("--scroll", "wheel")).last().asString().contains("wheeled=true");
    }

    @Test
    void aScriptScrolls() {
        assertThat(collect("--scroll", "script")).allMatch(batch -> batch.contains("wheeled=false"));
    }

    @Test
    void anAttachedChromeScrollsInATabOfItsOwn() {
        try (Site own = Site.start().page("/", "<title>The user's own</title>");
                var chrome = new UsersChrome(amble.folder(), own.url("/"))) {
            collect("--cdp", chrome.address());

            await().atMost(Installation.PATIENCE)
                    .untilAsserted(() -> assertThat(chrome.tabs()).containsExactly(own.url("/")));
            assertThat(own.visits())
                    .isNotEmpty()
                    .noneMatch(visit -> visit.header("User-Agent").contains("Amble"));
        }
    }

    /** Gives the batches that were asked for. */
    private List<String> collect(String flag, String value) {
        try (Site site =
                Site.start().gallery(LIMIT).page("/", FEED).route("/batch", Tier.DETAIL, ScrollDriversTest::batch)) {
            RunSummary run = amble.run("images", site.url("/"), "--limit", LIMIT, "--multiplier", 0.5, flag, value);

            assertThat(run.saved()).as("%s", run).isEqualTo(LIMIT);
            assertThat(site.requested())
                    .contains("/originals/1.jpg", "/originals/2.jpg", "/originals/3.jpg")
                    .doesNotHaveDuplicates()
                    .noneMatch(target -> target.startsWith("/thumbs/"));
            site.assertSpaced(0.5);
            List<String> batches = site.requested().stream()
                    .filter(target -> target.startsWith("/batch"))
                    .toList();
            assertThat(batches).hasSizeBetween(2, 40 / BATCH + 1);
            return batches;
        }
    }

    private static Response batch(Visit visit) {
        int first = Integer.parseInt(visit.target().replaceFirst(".*n=", "")) * BATCH + 1;
        return Response.html(IntStream.range(first, first + BATCH)
                .mapToObj("<a href=/originals/%1$d.jpg><img src=/thumbs/%1$d.jpg width=260 height=195></a>"::formatted)
                .collect(Collectors.joining()));
    }
}
