package dev.amble.frontier.item;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.store.BodyRef;
import dev.amble.common.url.WebUrl;
import java.time.LocalDate;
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
            {title}                     | /a.jpg              | com¹ .txt  | _com¹ .txt.jpg
            {title}                     | /a.jpg              | Wait...    | Wait.jpg
            {host}\\{name}              | /a%5C..%5Cb.jpg     | ''         | cdn.example/a .. b.jpg
            {name}                      | /%BB%E7%C1%F8.jpg   | ''         | 사진.jpg
            {name}                      | /john.doe.png       | ''         | john.doe.jpg
            {name}                      | /cat.PNG.webp       | ''         | cat.jpg
            {name}                      | /a.jpg;jsessionid=1 | ''         | a.jpg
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /down.php?no=2        | 여름 휴가.JPG         | 여름 휴가.jpg
            /files/8123/download  | C:\\Users\\me\\cat.png | cat.jpg
            /0123456789abcdef.jpg | ../../cat.png        | cat.jpg
            /sunset.jpg           | cat.png              | sunset.jpg
            /down.php?no=2        | ..                   | Title.jpg
            """)
    void contentDispositionNamesWhatTheUrlDoesNot(String path, String sent, String name) {
        var file = new Document(WebUrl.of("https://cdn.example" + path), BODY, null, null, null, null, sent);
        var picture = new Finding.Picture("image/jpeg", "jpg", 1, 1, null);

        assertThat(FileNames.ofImage("{name}", new FileNames.Image(1, file, picture, "Title", LocalDate.EPOCH)))
                .isEqualTo(name);
    }

    @Test
    void aLongHangulTitleIsComposedAndCutBetweenSyllables() {
        assertThat(FileNames.ofPage("\u1112\u1161\u11AB".repeat(200), WebUrl.of("https://a.example/")))
                .isEqualTo("한".repeat(40) + ".html");
    }

    @Property(seed = "7", tries = 300)
    void noTextBecomesAPathOrOverflowsAName(@ForAll String title, @ForAll String path, @ForAll String sent) {
        FileNamesFuzzer.check(title.repeat(3), path, sent);
    }
}
