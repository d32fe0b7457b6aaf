package dev.amble.reveal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.message.Source;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(ExecutionMode.CONCURRENT)
@Tag("server")
class ClickingTest {
    @RegisterExtension
    final BrowserFixture stage = new BrowserFixture();

    @ParameterizedTest
    @CsvSource({
        "dialog, SHOWN",
        "slides, SHOWN",
        "background, SHOWN",
        "inline, SHOWN",
        "canvas, SHOWN",
        "stubborn, SHOWN",
        "routed, SHOWN",
        "blank-window, SHOWN",
        "srcset, SRCSET",
        "navigation, LINK",
        "window, LINK"
    })
    void findsWhatEachClickBringsUp(String viewer, Source.Evidence evidence) {
        Site site = withOpenApi();

        BrowserFixture.finding(click(html(viewer), 0, 3), Finding.Clicks.class);

        assertThat(site.reported(Found.Clicked.class)).hasSize(3).allSatisfy(clicked -> {
            var original = WebUrl.of(clicked.shown().toString().replace("/t/", "/full/"));
            assertThat(clicked.revealed().sources())
                    .filteredOn(source -> !source.guessed())
                    .first()
                    .extracting(Source::url, Source::evidence)
                    .containsExactly(original, evidence);
        });
        assertThat(site.paths()).isSubsetOf("/open").hasSizeLessThanOrEqualTo(3);
    }

    @Test
    void aPageThatAsksBeforeItIsLeftStillShowsWhereAClickLeads() {
        Site site = withOpenApi();

        click(html("navigation") + "<script>onbeforeunload = event => event.preventDefault()</script>", 0, 1);

        assertThat(site.reported(Found.Clicked.class))
                .flatExtracting(clicked -> clicked.revealed().sources())
                .filteredOn(source -> !source.guessed())
                .extracting(source -> source.url().path())
                .contains("/full/photo0.jpg");
    }

    @Test
    void scrollsAFeedToThePictures() {
        Site site = stage.site().withBatches(100, 6);

        click(ScrollingTest.html("dropping") + """
                <dialog id=box></dialog><script>list.onclick = ({target}) => {
                  box.innerHTML = `<img src="${target.src.replace('/t/', '/full/')}">`; box.showModal(); }</script>""", 17, 19);

        assertThat(site.reported(Found.Clicked.class))
                .flatExtracting(clicked -> clicked.revealed().sources())
                .extracting(source -> source.url().path())
                .containsSubsequence("/full/photo17.jpg", "/full/photo18.jpg");
    }

    @Test
    void pressesNothingButThePictureAndGivesUpWhenNothingComes() {
        BrowserFixture.finding(click(html("shop"), 0, 8), Finding.Clicks.class);

        assertThat(stage.site().paths()).isEmpty();
        assertThat(stage.site().reported(Found.Clicked.class))
                .hasSize(4)
                .allSatisfy(clicked -> assertThat(clicked.revealed().sources()).isEmpty());
    }

    private Site withOpenApi() {
        Site site = stage.site();
        return site.on("/open", request -> {
            String thumbnail = new String(requireNonNull(request.payload()).bytes(), UTF_8);
            return site.answer(200, "text/plain", thumbnail.replace("/t/", "/full/"));
        });
    }

    private Outcome click(String html, int from, int until) {
        List<WebUrl> shown =
                Site.thumbnails(from, until).stream().map(WebUrl::of).toList();
        return stage.render(html, new RenderOrder.Click(BrowserFixture.recipe(), shown));
    }

    private static String html(String viewer) {
        return BrowserFixture.page("viewers/common") + BrowserFixture.page("viewers/" + viewer);
    }
}
