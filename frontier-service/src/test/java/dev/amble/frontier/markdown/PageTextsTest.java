package dev.amble.frontier.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.WebUrl;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

class PageTextsTest {
    private static final WebUrl URL = WebUrl.of("https://site.example/");
    private static final String PROSE = "The tide comes in twice a day, and the table says when it does so.";

    private final PageTexts texts = new PageTexts();

    @Test
    void keepsTheStructureOfTheMainText() {
        String markdown = markdown("""
                <nav><a href=/>Home</a></nav><div class=cookie-notice>We use cookies.</div>
                <main><h1>Tides<a class=headerlink href=#t>¶</a></h1><p>%s <em>Mind</em> <a href=/x>the <code>gap</code></a>.
                <ul><li>one<ul><li>two</ul></ul><pre><code class=language-sh>tide --day 1
                  --metres</code></pre><table><tr><th>Day<th>Height<tr><td>Monday<td>1|4</table>
                <p><img src=/a.png alt=Chart></main><footer>All rights reserved</footer>""".formatted(PROSE));

        assertThat(markdown)
                .startsWith("# Tides\n")
                .contains(
                        "*Mind* [the `gap`](/x)",
                        "- one\n  - two",
                        "```sh\ntide --day 1\n  --metres\n```",
                        "![Chart](/a.png)")
                .contains("|Day|Height|", "|Monday|1\\|4|")
                .doesNotContain("Home", "cookies", "rights");
    }

    @Test
    void aSitesTextStaysText() {
        assertThat(markdown("<p># " + PROSE + " &lt;script&gt; [a](b)"))
                .startsWith("\\# ")
                .contains("\\<script\\>", "\\[a\\](b)");
    }

    @Test
    void whatEveryPageRepeatsIsLeftOutWhateverItsMarkup() {
        String notice = "Our shop is closed on Sundays, and orders are sent on the next working day after that.";
        IntFunction<String> page =
                n -> "<div><div><p>" + notice + "</div><div><p>Post " + n + ". " + PROSE + "</div></div>";
        assertThat(markdown(page.apply(0))).contains(notice);

        IntStream.range(0, 4).forEach(n -> texts.learn(URL, Jsoup.parse(page.apply(n))));

        assertThat(markdown(page.apply(0))).contains("Post 0").doesNotContain(notice);
    }

    private String markdown(String html) {
        return texts.markdown(URL, Jsoup.parse(html), UnaryOperator.identity());
    }
}
