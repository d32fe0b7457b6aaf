package dev.amble.frontier.item;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    private static final BodyRef BODY = new BodyRef("ab".repeat(32), 1);

    private static String image(String template, String path, String title) {
        var file = new Document(WebUrl.of("https://cdn.example" + path), BODY, null, null, null);
        var picture = new Finding.Picture("image/jpeg", "jpg", 1600, 1200, null);
        return FileNames.ofImage(template, new FileNames.Image(7, file, picture, title, LocalDate.of(2026, 12, 5)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {n}-{name}.{ext}            | /a/cat.png          | A cat      | 0007-cat.jpg
            {n}-{name}.{ext}            | /%EC%82%AC%EC%A7%84 | ''         | 0007-사진.jpg
            {n}-{name}.{ext}            | /down.php?no=2      | A cat      | 0007-A cat.jpg
            {n}-{name}.{ext}            | /a/..%2F..%2Fx.jpg  | ''         | 0007-x.jpg
            {host}/{date}/{title}       | /a.jpg              | AC/DC: $1? | cdn.example/2026-12-05/AC DC $1.jpg
            {title}_{width}x{height}.jpg| /a.jpg              | Cat        | Cat_1600x1200.jpg
            {title}                     | /a.jpg              | NUL        | _NUL.jpg
            """)
    void anImageIsNamedByTheTemplateAndItsBytes(String template, String path, String title, String name) {
        assertThat(image(template, path, title)).isEqualTo(name);
    }

    @Test
    void aPageWithoutATitleIsNamedByItsAddress() {
        assertThat(FileNames.ofPage(" ", WebUrl.of("https://a.example/docs/intro.html")))
                .isEqualTo("intro.html");
        assertThat(FileNames.ofPage("", WebUrl.of("https://a.example/"))).isEqualTo("a.example.html");
    }

    @Property(seed = "7")
    void noTitleBecomesAPathOrOverflowsAName(@ForAll String title) {
        for (String name : List.of(
                FileNames.ofPage(title.repeat(3), WebUrl.of("https://a.example/")),
                image("{title}{title}", "/a.jpg", title))) {
            assertThat(name)
                    .doesNotContain("/", "\\", "\0", "\n")
                    .doesNotStartWith(".")
                    .doesNotStartWith("-");
            assertThat(name.getBytes(UTF_8).length).isLessThan(230);
        }
    }
}
