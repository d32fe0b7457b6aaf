package dev.amble.frontier.images.ladder;

import dev.amble.common.message.Finding;
import dev.amble.common.message.Look;
import dev.amble.common.text.Digests;
import java.util.Random;

/** Pictures that are only a size and a look. One name gives one look at every size. */
public final class Pictures {
    private Pictures() {}

    public static Finding.Picture picture(String name, int width) {
        return picture(name, width, width * 3 / 4);
    }

    public static Finding.Picture picture(String name, int width, int height) {
        byte[] greys = new byte[Look.SIDE * Look.SIDE];
        new Random(Digests.key(name).getLeastSignificantBits()).nextBytes(greys);
        return new Finding.Picture("image/png", "png", width, height, new Look(greys));
    }
}
