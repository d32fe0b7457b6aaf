package dev.amble.reveal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.LeftOut;
import dev.amble.common.message.Outcome;
import dev.amble.common.message.RenderOrder;
import dev.amble.common.url.WebUrl;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
@Tag("server")
class ActingControlsTest {
    @RegisterExtension
    final BrowserFixture stage = new BrowserFixture();

    @Test
    void aPictureInsideAControlThatActsIsNotClicked() {
        List<String> shown = Site.thumbnails(0, 3);
        String html = """
                <!doctype html><style>img { width: 200px; height: 200px }</style>
                <button title="Add to cart" onclick="fetch('/first')"><img src="%s"></button>
                <a href="/photos/1" data-method="delete" onclick="fetch('/second')"><img src="%s"></a>
                <div onclick="fetch('/third')"><img src="%s" alt="Delete"><button>Delete</button></div>
                """.formatted(shown.toArray());

        var read = (Outcome.Read) stage.render(
                html,
                new RenderOrder.Click(
                        BrowserFixture.recipe(), shown.stream().map(WebUrl::of).toList()));

        assertThat(stage.site().paths()).containsExactly("/third");
        assertThat(read.leftOut()).extracting(link -> link.url().path()).containsExactly("/gallery/", "/photos/1");
    }

    @Test
    void neitherAMoreButtonNorAScriptMayAct() {
        String html = """
                <!doctype html><button onclick="fetch('/older'); this.remove()">Show more</button>
                <button class="btn-more" onclick="fetch('/x')">Delete older posts</button>
                <iframe src="/logout"></iframe>
                <script>fetch('/posts/5', {method: 'DELETE'}); fetch('/vote.php?id=5'); fetch('/feed?csrf=1a')</script>
                """;

        var read = (Outcome.Read) stage.render(html, new RenderOrder.Scroll(BrowserFixture.recipe(), 10));

        assertThat(stage.site().paths()).containsExactlyInAnyOrder("/feed", "/older");
        assertThat(read.leftOut())
                .extracting(LeftOut::url)
                .extracting(WebUrl::path)
                .containsExactlyInAnyOrder("/logout", "/posts/5", "/vote.php", "/gallery/");
    }
}
