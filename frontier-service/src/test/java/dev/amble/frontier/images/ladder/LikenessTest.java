package dev.amble.frontier.images.ladder;

import static dev.amble.frontier.images.ladder.Pictures.picture;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Look;
import org.junit.jupiter.api.Test;

class LikenessTest {
    @Test
    void onlyOneLookAtTwoSizesIsOnePicture() {
        assertThat(Likeness.oneAtTwoSizes(picture("cat", 400), picture("cat", 1600)))
                .isTrue();
        assertThat(Likeness.oneAtTwoSizes(picture("cat", 400), picture("dog", 1600)))
                .isFalse();
        assertThat(Likeness.oneAtTwoSizes(picture("burst", 1600), picture("burst", 1600)))
                .isFalse();
    }

    @Test
    void blankPicturesProveNothing() {
        var small = new Finding.Picture("image/png", "png", 400, 300, new Look(new byte[256]));
        var large = new Finding.Picture("image/png", "png", 800, 600, new Look(new byte[256]));

        assertThat(Likeness.oneAtTwoSizes(small, large)).isFalse();
        assertThat(Likeness.differs(small, large)).isFalse();
    }

    @Test
    void aSquareCropResemblesItsPicture() {
        assertThat(Likeness.resembles(waves(150, 150, 0.5), waves(2000, 1000, 1)))
                .isTrue();
        assertThat(Likeness.resembles(picture("dog", 150, 150), waves(2000, 1000, 1)))
                .isFalse();
    }

    private static Finding.Picture waves(int width, int height, double shareOfWidth) {
        byte[] greys = new byte[256];
        for (int i = 0; i < greys.length; i++) {
            double x = 0.5 + ((i % 16 + 0.5) / 16 - 0.5) * shareOfWidth;
            greys[i] = (byte) (128 + 60 * Math.sin(14 * x) + 40 * Math.cos(i / 16 / 2.0));
        }
        return new Finding.Picture("image/png", "png", width, height, new Look(greys));
    }
}
