package dev.amble.reveal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Recipe;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Finding.Scrolled.Stop;
import dev.amble.common.message.Found;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.text.Json;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Execution(ExecutionMode.CONCURRENT)
@Tag("server")
class ScrollingTest {
    @RegisterExtension
    final BrowserFixture stage = new BrowserFixture();

    @ParameterizedTest
    @EnumSource
    void stopsAtTheTargetAndLosesNoDroppedRow(Recipe.ScrollDriver driver) {
        Site site = stage.site().withBatches(100, 10);

        Stop stop = scroll("dropping", BrowserFixture.recipe(driver, null, 100), 40);

        assertThat(stop).isEqualTo(Stop.TARGET_MET);
        assertThat(site.sighted())
                .startsWith(Site.thumbnails(0, 40).toArray(String[]::new))
                .doesNotHaveDuplicates();
        assertThat(site.paths()).containsOnly("/batch").hasSizeBetween(4, 5);
        assertThat(site.reported(Found.Sighted.class)).hasSizeGreaterThan(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"container", "observer", "button", "short", "shadow", "fleeting", "recycling"})
    void readsAFeedToItsEnd(String feed) {
        Site site = stage.site().withBatches(3, 6);

        assertThat(scroll(feed, BrowserFixture.recipe(), 100)).isEqualTo(Stop.FEED_ENDED);
        assertThat(site.sighted()).containsExactlyElementsOf(Site.thumbnails(0, 18));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<b>1</b> <a href=# onclick='go(2)'>2</a> <a href=# onclick='go(3)'>3</a>",
                "<button onclick='go(2)'>Next</button>"
            })
    void aPagerThatOnlyAScriptCanFollowGivesTheNextPage(String pager) {
        String script = "<script>const go = n => { location.search = new URLSearchParams({page: n}); };</script>";

        Outcome outcome = stage.render(
                "<img src=/t/photo0.jpg>" + pager + script, new RenderOrder.Scroll(BrowserFixture.recipe(), 100));

        assertThat(BrowserFixture.finding(outcome, Finding.Scrolled.class)
                        .page()
                        .next())
                .asString()
                .endsWith("?page=2");
    }

    @Test
    void scrollsAFeedInAFrame() {
        Site site = stage.site().withBatches(2, 6).on("/inner/", "text/html", html("observer") + "<img src=own.jpg>");

        stage.render(
                "<iframe src=/inner/ width=900 height=600></iframe>",
                new RenderOrder.Scroll(BrowserFixture.recipe(), 100));

        assertThat(site.sighted()).containsAll(Site.thumbnails(0, 12)).contains(Site.ORIGIN + "/inner/own.jpg");
    }

    @Test
    void isNotMisledByALibraryThatRedefinesTheLanguage() {
        String page =
                "<img src=/t/photo0.jpg><script>Array.prototype.map = Array.prototype.join = window.Node = null</script>";

        stage.render(page, new RenderOrder.Scroll(BrowserFixture.recipe(), 1));

        assertThat(stage.site().sighted()).isEqualTo(Site.thumbnails(0, 1));
    }

    @Test
    void aViewersBackdropIsNoPicture() {
        String page = """
                <div style="position:fixed; inset:0; background:url(/soft/photo0.jpg)"></div>
                <div style="background-image:url(/blurs/photo1.jpg)"></div><img src=/blurs/photo2.jpg>
                <img src=/t/photo0.jpg width=900 height=600 style="position:relative">""";

        stage.render(page, new RenderOrder.Scroll(BrowserFixture.recipe(), 1));

        assertThat(stage.site().sighted()).isEqualTo(Site.thumbnails(0, 1));
    }

    @Test
    void aFailedRequestIsNotTheEndOfTheFeed() {
        Site site = stage.site();
        site.on(
                "/batch",
                request -> request.url().toString().endsWith("=0")
                        ? site.answer(200, "application/json", Json.write(Site.thumbnails(0, 6)))
                        : site.answer(500, "text/plain", "broken"));

        assertThat(scroll("dropping", BrowserFixture.recipe(), 100)).isEqualTo(Stop.REQUEST_FAILED);
        assertThat(site.sighted()).hasSize(6);
    }

    @Test
    void anEndlessFeedMeetsTheRoundCap() {
        stage.site().withBatches(100, 2);

        assertThat(scroll("dropping", BrowserFixture.recipe(Recipe.ScrollDriver.SCRIPT, null, 2), 100))
                .isEqualTo(Stop.ROUND_CAP);
    }

    @Test
    void writesInWhatOnlyTheBrowserKnows() throws IOException {
        String page = """
                <style>.tile {background: url(/t/back.jpg); width: 300px; height: 200px} .zoom {cursor: zoom-in}</style>
                <div class=tile></div><p><img class=zoom src=/t/a.jpg></p><p><img id=b src=/t/b.jpg></p><img src=/t/c.jpg>
                <script>b.addEventListener('click', () => {})</script>""";

        assertThat(stage.text(stage.render(page, new RenderOrder.Scroll(BrowserFixture.recipe(), 1))))
                .contains("background-image:url(&quot;http://site.test/t/back.jpg&quot;)")
                .contains("a.jpg\" style=\"cursor:pointer\"", "b.jpg\" style=\"cursor:pointer\"", "c.jpg\">");
    }

    private Stop scroll(String feed, Recipe.Images recipe, int target) {
        Outcome outcome = stage.render(html(feed), new RenderOrder.Scroll(recipe, target));
        return BrowserFixture.finding(outcome, Finding.Scrolled.class).stop();
    }

    static String html(String feed) {
        return BrowserFixture.page("feeds/common") + BrowserFixture.page("feeds/" + feed);
    }
}
