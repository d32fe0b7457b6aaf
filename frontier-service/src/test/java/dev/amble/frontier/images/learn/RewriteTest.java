package dev.amble.frontier.images.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.text.Json;
import dev.amble.common.url.WebUrl;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RewriteTest {
    private static final WebUrl SITE = WebUrl.of("https://cdn.example/");

    private static WebUrl url(String link) {
        return SITE.resolve(link).orElseThrow();
    }

    /** Each row is one site's scheme, in which the letters A and B vary from picture to picture. */
    @ParameterizedTest
    @CsvSource({
        "/small/A/B-p.png, /large/A/B.png",
        "/A/thumbs/B.jpg, /A/B.jpg",
        "/up/A/tn_B.jpg, /up/A/B_full.jpg",
        "/A/B-300x200.jpg, //files.example/o/A/B.jpeg",
        "/thumb.php?dir=A&file=B.jpg&w=200, /photos/A/B.jpg",
        "/t/A/B.jpg, /get?album=A&id=B",
        "/A/Bs.jpg, /A/B.jpg"
    })
    void twoPicturesOfOneSiteShowOneMapping(String thumbnail, String original) {
        List<List<String>> pictures =
                List.of(List.of("2024", "blue-tit"), List.of("1999", "1700345"), List.of("trip", "a_very_long_name"));
        List<Rewrite> rewrites = new ArrayList<>();
        for (List<String> picture : pictures) {
            UnaryOperator<String> fill =
                    scheme -> scheme.replace("A", picture.get(0)).replace("B", picture.get(1));
            rewrites.add(Rewrite.between(url(fill.apply(thumbnail)), url(fill.apply(original)))
                    .orElseThrow());
            assertThat(rewrites.get(0).apply(url(fill.apply(thumbnail)))).contains(url(fill.apply(original)));
        }

        assertThat(rewrites).containsOnly(rewrites.get(0));
        assertThat(Json.read(Json.write(rewrites.get(0)), Rewrite.class)).isEqualTo(rewrites.get(0));
    }

    @Test
    void sizesThatVaryAndShortNumbersAreUnderstood() {
        Rewrite sized =
                Rewrite.between(url("/w/cat-300x200.jpg"), url("/w/cat.jpg")).orElseThrow();
        Rewrite numbered =
                Rewrite.between(url("/g/t7.jpg"), url("/g/full7.jpg")).orElseThrow();

        assertThat(sized.apply(url("/w/tall-dog-150x400.jpg"))).contains(url("/w/tall-dog.jpg"));
        assertThat(numbered.apply(url("/g/t123.jpg"))).contains(url("/g/full123.jpg"));
    }

    @Test
    void aSecretNameTeachesNothingTwice() {
        assertThat(Rewrite.between(url("/img/t/111.jpg"), url("/img/o/9f3ac2.jpg")))
                .isNotEqualTo(Rewrite.between(url("/img/t/222.jpg"), url("/img/o/07be41.jpg")));
    }

    @Property(seed = "11", tries = 300)
    void randomNamesSeldomHideTheMapping(@ForAll Random random) {
        Supplier<Rewrite> sighting = () -> {
            String id = HexFormat.of().toHexDigits(random.nextLong(), 12);
            return Rewrite.between(
                            url("/sm/" + id.substring(0, 2) + "/" + id + "-p.png"),
                            url("/lg/" + id.substring(0, 2) + "/" + id + ".png"))
                    .orElseThrow();
        };

        assertThat(sighting.get()).isEqualTo(sighting.get());
    }
}
