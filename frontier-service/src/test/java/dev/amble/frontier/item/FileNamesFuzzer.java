package dev.amble.frontier.item;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.List;

/** Whatever a site calls a file, its name is one segment that every disk takes. */
public final class FileNamesFuzzer {
    private FileNamesFuzzer() {}

    /** Lines: the title, the URL's path and the name in Content-Disposition. */
    public static void fuzzerTestOneInput(byte[] data) {
        String[] parts = (new String(data, UTF_8) + "\n\n").split("\n", 3);
        check(parts[0], parts[1], parts[2]);
    }

    static void check(String title, String path, String sent) {
        WebUrl url = WebUrl.parse("https://a.example/" + path).orElse(WebUrl.of("https://a.example/"));
        var file = new Document(url, new BodyRef("ab".repeat(32), 1), null, null, null, null, sent);
        var image = new FileNames.Image(
                1, file, new Finding.Picture("image/png", "png", 1, 1, null), title, LocalDate.EPOCH);
        for (String name : List.of(
                FileNames.ofPage(title, url),
                FileNames.ofImage("{name}", image),
                FileNames.ofImage("{title}{name}{title}", image))) {
            assertThat(name)
                    .matches("[^. -][^\\p{C}/\\\\:*?\"<>|]*\\.(html|png)")
                    .doesNotMatch("(?i)(con|prn|aux|nul|(com|lpt)[\\d¹²³]) *\\..*");
            assertThat(name.getBytes(UTF_8).length).isLessThan(230);
            assertThat(Normalizer.normalize(name, Normalizer.Form.NFD).length()).isLessThan(230);
        }
    }
}
