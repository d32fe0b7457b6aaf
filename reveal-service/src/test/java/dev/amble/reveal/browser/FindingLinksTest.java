package dev.amble.reveal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.common.message.RenderOrder;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("server")
class FindingLinksTest {
    @RegisterExtension
    final BrowserFixture stage = new BrowserFixture();

    @Test
    void rowsAndAPagerGiveTheirTargetsAndARowThatActsIsNotPressed() {
        assertThat(links("""
                <table><tr onclick="view(7)"><td>First post<tr onclick="view(8)"><td>Second post</table>
                <a href="javascript:deletePost(8)">Delete</a> <b>1</b> <a href=# onclick="go(2)">2</a>
                <script>
                const view = n => { location = `/post/${n}`; }, go = n => { location.search = `page=${n}`; };
                const deletePost = n => fetch('/x');
                </script>""")).containsExactly("/post/7", "/post/8", "/gallery/?page=2");
        assertThat(stage.site().paths()).isEmpty();
    }

    @Test
    void aMoreButtonGivesOnlyTheLinksThatItAdds() {
        assertThat(links("""
                <div id=list><a href=/post/0>Post</a></div><button>Load more</button>
                <script>
                let n = 0;
                document.querySelector('button').onclick = event => {
                  list.insertAdjacentHTML('beforeend', `<a href=/post/${++n}>Post</a>`);
                  if (n === 3) event.target.remove();
                };
                </script>""")).containsExactly("/post/1", "/post/2", "/post/3");
    }

    private List<String> links(String html) {
        return BrowserFixture.finding(stage.render(html, new RenderOrder.FindLinks()), Finding.Page.class)
                .links()
                .stream()
                .map(link -> link.toString().replace(Site.ORIGIN, ""))
                .toList();
    }
}
