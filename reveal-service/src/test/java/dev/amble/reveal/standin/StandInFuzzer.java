package dev.amble.reveal.standin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import dev.amble.reveal.page.PageReader;
import java.net.URL;

/** Any markup gets a verdict and a gist, both of bounded size, and never a refresh to itself. */
public final class StandInFuzzer {
    private static final WebUrl URL = WebUrl.of("https://site.example/page");

    private StandInFuzzer() {}

    public static void fuzzerTestOneInput(byte[] data) {
        Html page = Html.parse(new Text(new String(data, UTF_8), UTF_8), URL);
        Outcome outcome = SoftErrorDetector.of(page, URL, new BodyRef("0".repeat(64), 1), true)
                .orElse(null);
        if (outcome instanceof Outcome.Failed failed) {
            assertThat(failed.why().detail()).hasSizeLessThan(300).doesNotContain("\n", "\0");
        } else if (outcome instanceof Outcome.Redirected refresh) {
            assertThat(refresh.target()).isNotEqualTo(URL);
        }
        assertThat(requireNonNull(PageReader.read(page, true).gist()).phrases()).hasSizeLessThan(502);
    }
}
